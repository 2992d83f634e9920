import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { ICON, PACKAGE_NAME } from "../../ui/art/identity.ts";
import { VERSION } from "../../ui/desktop/cli/help.ts";
import { buildExecutable } from "./executable.ts";
import { licences } from "./licences.ts";
import { manPage } from "./man_page.ts";
import type { Package, PackageJob } from "./targets.ts";
import { run, template } from "./tools.ts";

const EXECUTABLE = `usr/bin/${PACKAGE_NAME}`;
const DOCS = `usr/share/doc/${PACKAGE_NAME}`;

export async function debianPackage(job: PackageJob): Promise<Package> {
  const { target, folder, offline, scratch } = job;
  const architecture = target.arch === "aarch64" ? "arm64" : "amd64";
  Deno.umask(0o022);
  const tree = join(scratch, "tree");
  const output = join(tree, EXECUTABLE);
  const how = await buildExecutable({ target, output, offline }, scratch);
  const { size } = await Deno.stat(output);
  for (const [name, text] of Object.entries(await contents(architecture, size))) {
    const path = join(tree, name);
    const bytes = new TextEncoder().encode(text);
    await Deno.mkdir(dirname(path), { recursive: true });
    const content = name.endsWith(".gz") ? gzipSync(bytes, { level: 9 }) : bytes;
    await Deno.writeFile(path, content, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  const path = join(folder, `${PACKAGE_NAME}_${VERSION}_${architecture}.deb`);
  await run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, path]);
  return { path, how };
}

/** Debian has one copy of the Apache licence for all packages. */
function debianWay(licences: string): string {
  return licences.replace(
    /Apache License\s+Version 2\.0[^]*?END OF TERMS AND CONDITIONS/g,
    "The Apache License 2.0: see /usr/share/common-licenses/Apache-2.0",
  );
}

/** Everything in the package but the executable, by path. */
async function contents(architecture: string, bytes: number): Promise<Record<string, string>> {
  const name = Deno.env.get("DEBFULLNAME") ?? "The Snake project";
  const values = {
    version: VERSION,
    architecture,
    maintainer: `${name} <${Deno.env.get("DEBEMAIL") ?? "snake@example.invalid"}>`,
    kilobytes: String(Math.ceil(bytes / 1024)),
    date: new Date().toUTCString().replace("GMT", "+0000"),
  };
  const filled = (file: string): string => template(`debian/${file}`, values);
  return {
    "DEBIAN/control": filled("control"),
    "DEBIAN/postinst": filled("postinst"),
    "DEBIAN/prerm": filled("prerm"),
    [`usr/share/applications/${PACKAGE_NAME}.desktop`]: filled(`${PACKAGE_NAME}.desktop`),
    [`usr/share/icons/hicolor/scalable/apps/${PACKAGE_NAME}.svg`]: ICON,
    [`usr/share/man/man6/${PACKAGE_NAME}.6.gz`]: manPage(),
    [`usr/share/${PACKAGE_NAME}/apparmor`]: filled("apparmor"),
    [`usr/share/lintian/overrides/${PACKAGE_NAME}`]: filled("lintian-overrides"),
    [`${DOCS}/changelog.gz`]: filled("changelog"),
    [`${DOCS}/copyright`]: `/${EXECUTABLE} holds the following software.\n\n${
      debianWay(await licences())
    }`,
  };
}
