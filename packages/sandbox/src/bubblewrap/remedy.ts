import { parseEnv } from 'node:util';
import { textIn } from '../paths.ts';

/** The facts that decide why bubblewrap does not work. */
export interface Machine {
  platform: string;
  /** `ID` and `ID_LIKE` of os-release. */
  distributions: string[];
  isRoot: boolean;
  inContainer: boolean;
  sysctl(name: string): string | undefined;
}

const INSTALL: [RegExp, string][] = [
  [/^(debian|ubuntu)$/, 'apt-get install bubblewrap'],
  [/^(fedora|rhel|centos)$/, 'dnf install bubblewrap'],
  [/^arch$/, 'pacman -S bubblewrap'],
  [/suse/, 'zypper install bubblewrap'],
  [/^alpine$/, 'apk add bubblewrap bash coreutils'],
  [/^gentoo$/, 'emerge sys-apps/bubblewrap'],
  [/^void$/, 'xbps-install bubblewrap'],
];

const NAMESPACE_SWITCHES = { 'kernel.unprivileged_userns_clone': 1, 'user.max_user_namespaces': 15_000 };

export function readMachine(): Machine {
  const { ID = '', ID_LIKE = '' } = parseEnv(textIn('/etc/os-release') ?? '');
  return {
    platform: process.platform,
    distributions: `${ID} ${ID_LIKE}`.split(' '),
    isRoot: process.getuid?.() === 0,
    inContainer: ['/.dockerenv', '/run/.containerenv'].some((file) => textIn(file) !== undefined),
    sysctl: (name) => textIn(`/proc/sys/${name.replaceAll('.', '/')}`)?.trim(),
  };
}

const sudoOn = (machine: Machine) => (machine.isRoot ? '' : 'sudo ');

export function missingRemedy(machine: Machine): string {
  if (machine.platform !== 'linux') {
    return 'Pawl runs commands only in a sandbox, and bubblewrap needs Linux. Here it needs Docker.';
  }
  const [, command] = INSTALL.find(([pattern]) => machine.distributions.some((name) => pattern.test(name))) ?? [];
  const remedy = command
    ? `Install it:\n\n  ${sudoOn(machine)}${command}`
    : "Install your distribution's bubblewrap package, or set PAWL_BWRAP to the path of bwrap.";
  return `Pawl runs commands only in a sandbox, and bubblewrap is not installed. ${remedy}`;
}

export const brokenRemedy = (machine: Machine, bwrap: string, complaint: string): string =>
  `${bwrap} cannot make a sandbox: ${complaint}\n${cureFor(machine, bwrap, complaint)}`;

function cureFor(machine: Machine, bwrap: string, complaint: string): string {
  const sudo = sudoOn(machine);
  if (complaint.includes('pawl-agent')) return 'Set PAWL_HOME to a folder on a file system that is not mounted noexec.';
  for (const [name, value] of Object.entries(NAMESPACE_SWITCHES)) {
    if (machine.sysctl(name) !== '0') continue;
    return `User namespaces are turned off. Turn them on:

  echo ${name}=${value} | ${sudo}tee /etc/sysctl.d/60-pawl.conf && ${sudo}sysctl --system`;
  }
  if (machine.inContainer) {
    return `This container may not make namespaces. Run Pawl outside it, or start it with:

  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`;
  }
  if (machine.sysctl('kernel.apparmor_restrict_unprivileged_userns') === '1') {
    return `AppArmor keeps it from making user namespaces. Give it a profile that allows them:

${sudo}tee /etc/apparmor.d/pawl-bwrap <<'EOF'
abi <abi/4.0>,
profile pawl-bwrap ${JSON.stringify(bwrap)} flags=(unconfined) {
  userns,
}
EOF
${sudo}apparmor_parser -r /etc/apparmor.d/pawl-bwrap`;
  }
  return `It needs user namespaces. This must succeed: ${bwrap} --unshare-all --unshare-user --ro-bind / / true`;
}
