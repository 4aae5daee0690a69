# The agent: the one long-lived process in a sandbox. It needs bash 4.4 and coreutils. src/channel.ts is its other end.
#
# A request is a line, `VERB NUMBER`:
#   input BYTES     That many bytes follow, and are added to the next call's standard input.
#   discard         Forgets that input.
#   run FIELDS      A call. Each field is a line with its length, then its bytes: the markers FLUSH and FINAL, the
#   transfer FIELDS script, the number of variables, each variable as NAME=VALUE, and the arguments.
#   stop            Kills the processes of the call in progress.
#   done            Ends a call whose answer has come.
#   release         Ends a call whose output is held open by a background process.
#   purge           Kills every process but the agent, and so ends any call.
#
# A call is answered with: OUTPUT FLUSH LATE-OUTPUT FINAL STATUS newline STDERR FINAL. The markers are random. FLUSH
# follows the command's output through its pipe. FINAL and the status go where the command cannot read or write.
#
# Descriptors: 0 and 3 are the channel, 4 is the call's output, 5 its input and 6 a transfer's standard error.

read_fields() {
  local LC_ALL=C i size
  fields=()
  for ((i = 0; i < $1; i++)); do
    read -r size && IFS= read -rN "$size" "fields[i]" || exit
  done
}

# Files with no name, which a command that clears /tmp cannot take away.
open_scratch() {
  [[ $scratch ]] && return
  scratch=/tmp/.pawl-$RANDOM$RANDOM
  exec 5>>"$scratch.in" 6>>"$scratch.err" || exit
  rm -f "$scratch.in" "$scratch.err"
}

discard_input() {
  [[ $scratch ]] && : >/dev/fd/5
}

# The limit on file locks, which Linux no longer enforces, marks a call's processes. Unlike a process group or a
# variable, it stays with a child that detaches itself.
kill_call() {
  local -A seen
  local process limits found=1
  kill -KILL -- "-$job"
  while ((found)); do
    found=0
    for process in /proc/[0-9]*; do
      [[ ${seen[$process]} ]] && continue
      limits=
      read -rN 4096 limits <"$process/limits"
      [[ $limits =~ file\ locks\ +[0-9]+\ +$mark\  ]] || continue
      kill -KILL "${process#/proc/}"
      seen[$process]=1 found=1
    done
  done
}

# Only as the first process of its namespace can the agent be sure that every process is the sandbox's.
# Otherwise it exits, so that no later answer can be taken to show a purge.
purge() {
  (($$ == 1)) || exit
  kill -KILL -1 && wait
}

become_command() {
  local count=${fields[3]}
  local shell=${BASH_CMDS[bash]}
  ulimit -x "$mark"
  if [[ $verb == run ]]; then
    # The script is no argument, so it can be of any size, and `pkill -f` in it does not match its own shell.
    exec <<<"${fields[2]}" >&4 2>&4
    set -- -c 'eval "$(</dev/stdin)" </dev/null'
    PATH=$HOME/.local/bin:$PATH
  else
    exec </dev/fd/5 >&4 2>/dev/fd/6
    set -- -c "${fields[2]}" bash "${fields[@]:4+count}"
  fi
  exec 3>&- 4>&- 5>&- 6>&-
  # An earlier command may have locked itself out.
  cd /workspace 2>/dev/null || { chmod u+rwx /workspace && cd /workspace; } || exit
  set -- "$shell" "$@"
  ((count)) && export -- "${fields[@]:4:count}"
  exec -a bash "$@"
}

# Reads the channel while the agent waits for the command.
attend() {
  exec 4>&-
  while read -r verb _; do
    case $verb in
      stop) kill_call ;;
      done) return ;;
      purge) kill -USR1 "$agent"; return ;;
      release)
        # What the background process prints from now on is dropped, so that it neither blocks nor dies of SIGPIPE.
        { cat <&4 3>&- 4<&- 5>&- 6>&- & } 4<"/proc/$relay/fd/0"
        kill -KILL "$relay"
        return
        ;;
    esac
  done
  kill -KILL "$agent"
}

call() {
  local status errors= attendant
  read_fields "$1"
  [[ $verb == transfer ]] && open_scratch
  ((mark++))

  coproc pipe { exec cat >&3 3>&- 5>&- 6>&-; }
  relay=$!
  exec 4>&"${pipe[1]}" {pipe[1]}>&- {pipe[0]}<&-
  become_command &
  job=$!
  attend <&0 &
  attendant=$!

  wait "$job"
  status=$?
  printf %s "${fields[0]}" >&4
  exec 4>&-
  wait "$relay"
  [[ $verb == transfer ]] && LC_ALL=C read -rN 16384 errors </dev/fd/6
  printf '%s%s\n%s%s' "${fields[1]}" "$status" "$errors" "${fields[1]}" >&3
  discard_input
  wait "$attendant"
}

serve() {
  agent=$BASHPID mark=1000000 scratch=
  hash bash cat dd rm || exit
  # With job control each command has a process group of its own, and does not start with SIGINT ignored.
  set -m
  trap : PIPE
  trap purge USR1
  while read -r verb number; do
    case $verb in
      input)
        open_scratch
        dd bs=128K iflag=fullblock,count_bytes count="$number" status=none >&5 3>&- || exit
        ;;
      discard) discard_input ;;
      run | transfer) call "$number" ;;
      purge) purge ;;
    esac
  done
}

# Whatever started the server may have left descriptors open, and they would lead out of the sandbox.
for descriptor in /proc/self/fd/*; do
  descriptor=${descriptor##*/}
  ((descriptor > 2)) && exec {descriptor}>&-
done
exec 3>&1 >/dev/null 2>&1
# The outer shell stays to reap orphans, and its exit ends the sandbox.
(serve)
exit
