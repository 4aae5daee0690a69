/** From the kernel's `audit.h` and system call tables. */
const ARCHITECTURES: Partial<Record<string, { audit: number; socket: number; keyring: number[] }>> = {
  x64: { audit: 0xc000_003e, socket: 41, keyring: [248, 249, 250] },
  arm64: { audit: 0xc000_00b7, socket: 198, keyring: [217, 218, 219] },
};
const IO_URING_SETUP = 425;
const X32_CALLS = 0x4000_0000;
const AF_VSOCK = 40;

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const [CALL, ARCHITECTURE, FIRST_ARGUMENT] = [0, 4, 16];
const [ALLOW, FAIL_WITH_ENOSYS] = [0x7fff_0000, 0x0005_0000 + 38];

type Instruction = [code: number, operand: number, ifTrue?: 'allow' | 'deny' | undefined, ifFalse?: 'allow' | 'deny'];

/**
 * A filter for the ways out that no namespace closes: the user's kernel keyring, and a virtual machine's sockets to
 * its host. io_uring and foreign calling conventions would get around it. It is empty on other processors.
 */
export function seccompFilter(): Buffer {
  const calls = ARCHITECTURES[process.arch];
  if (!calls) return Buffer.alloc(0);
  const program: Instruction[] = [
    [LOAD, ARCHITECTURE],
    [IF_EQUAL, calls.audit, undefined, 'deny'],
    [LOAD, CALL],
    [IF_AT_LEAST, X32_CALLS, 'deny'],
    ...[...calls.keyring, IO_URING_SETUP].map((call): Instruction => [IF_EQUAL, call, 'deny']),
    [IF_EQUAL, calls.socket, undefined, 'allow'],
    [LOAD, FIRST_ARGUMENT],
    [IF_EQUAL, AF_VSOCK, 'deny'],
    [RETURN, ALLOW],
    [RETURN, FAIL_WITH_ENOSYS],
  ];

  const labels = { allow: program.length - 2, deny: program.length - 1 };
  const filter = Buffer.alloc(program.length * 8);
  program.forEach(([code, operand, ifTrue, ifFalse], index) => {
    filter.writeUInt16LE(code, index * 8);
    filter.writeUInt8(ifTrue ? labels[ifTrue] - index - 1 : 0, index * 8 + 2);
    filter.writeUInt8(ifFalse ? labels[ifFalse] - index - 1 : 0, index * 8 + 3);
    filter.writeUInt32LE(operand, index * 8 + 4);
  });
  return filter;
}
