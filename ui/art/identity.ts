/** Snake's name among other programs. Debian's `bsdgames` already has a `snake`. */
export const PACKAGE_NAME = "deno-snake";

export const ICON_GROUND = "#1d2a22";

/** Snake's icon, for the browser's tab and the desktop's menu. */
export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<rect x="2" y="2" width="60" height="60" rx="13" fill="${ICON_GROUND}"/>
<path d="M14 49h28a8 8 0 0 0 0-16H22a8 8 0 0 1 0-16h9" fill="none" stroke="#19b519" stroke-width="9" stroke-linecap="round"/>
<rect x="26" y="10" width="15" height="14" rx="5" fill="#ff0"/>
<circle cx="36" cy="14" r="1.7"/>
<circle cx="36" cy="20" r="1.7"/>
<circle cx="50" cy="17" r="5" fill="#ff3b30"/>
</svg>
`;
