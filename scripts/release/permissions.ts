/** What the executable may do. docs/install.md gives the reasons. */
export const PERMISSIONS = [
  "--no-prompt",
  "--allow-read",
  "--allow-write",
  "--allow-env",
  "--allow-net",
  "--allow-ffi",
  "--allow-run",
  "--allow-sys=uid,networkInterfaces",
];
