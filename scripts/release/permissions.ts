/** What the executable may do. docs/install.md gives the reasons. */
const SHARED = [
  "--no-prompt",
  "--allow-read",
  "--allow-write",
  "--allow-env",
  "--allow-net=127.0.0.1",
  "--allow-ffi",
  "--allow-run",
];

export const PERMISSIONS = [...SHARED, "--allow-sys=uid,gid,homedir"];

/** Deno 1 keeps its foreign functions behind a flag, and its clock coarse without another. */
export const DENO_1_PERMISSIONS = [
  ...SHARED,
  "--allow-sys=uid,gid",
  "--allow-hrtime",
  "--unstable-ffi",
];
