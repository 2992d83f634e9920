/** What stands in the way of a window. */
export type Obstacle = "library" | "sandbox" | "cache" | "refused";

const APT = "sudo apt-get update && sudo apt-get install -y";
const BWRAP_PROFILE = "bwrap-userns-restrict";

/** Shell lines by obstacle and by distribution, as `os-release` names it. */
const REMEDIES: Partial<Record<Obstacle, Record<string, string>>> = {
  // The `webview` library links the Vulkan loader too, which an older GTK does not bring along.
  library: {
    debian: `${APT} libwebkitgtk-6.0-4 libvulkan1`,
    fedora: "sudo dnf install -y webkitgtk6.0 vulkan-loader",
    arch: "sudo pacman -S --needed webkitgtk-6.0 vulkan-icd-loader",
    suse: "sudo zypper install -y libwebkitgtk-6_0-4 libvulkan1",
  },
  sandbox: {
    // Ubuntu's own profile, which lets bubblewrap, and nothing that it runs, make namespaces.
    ubuntu: `${APT} apparmor-profiles && ` +
      `sudo cp /usr/share/apparmor/extra-profiles/${BWRAP_PROFILE} /etc/apparmor.d/ && ` +
      `sudo apparmor_parser -r /etc/apparmor.d/${BWRAP_PROFILE}`,
  },
};

/** The shell line that removes an obstacle on the system that `osRelease` describes, if known. */
export function remedyFor(obstacle: Obstacle, osRelease: string, root: boolean): string | null {
  const families = [...osRelease.matchAll(/^ID(?:_LIKE)?=["']?([^"'\n]*)/gm)]
    .flatMap(([, names]) => names.split(" "));
  const [, line] =
    Object.entries(REMEDIES[obstacle] ?? {}).find(([name]) => families.includes(name)) ?? [];
  if (!line) return null;
  return root ? line.replaceAll("sudo ", "") : line;
}

/** `remedyFor` this system. */
export function remedyHere(obstacle: Obstacle): string | null {
  try {
    return remedyFor(obstacle, Deno.readTextFileSync("/etc/os-release"), Deno.uid() === 0);
  } catch {
    return null;
  }
}

/** At a terminal, asks whether to run `line`, and does. True if it ran and went well. */
export async function offerToRun(line: string, question: string): Promise<boolean> {
  if (!Deno.stdin.isTerminal() || !Deno.stderr.isTerminal()) return false;
  await Deno.stderr.write(new TextEncoder().encode(question));
  const answer = new Uint8Array(256);
  await Deno.stdin.read(answer);
  if (!/^\s*[y是]/i.test(new TextDecoder().decode(answer))) return false;
  return (await new Deno.Command("/bin/sh", { args: ["-c", line] }).spawn().status).success;
}
