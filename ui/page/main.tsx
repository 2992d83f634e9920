/** The page as the desktop game serves it: to its own window, and to the guests of a room. */
// First, as a layout without it sends the system on a slow search for other fonts.
import "./typeface.ts";
import { startPage } from "./start.tsx";
import { Link } from "./link.ts";

await startPage(async () => {
  const first = JSON.parse(document.getElementById("first")!.textContent);
  // A guest's page comes with no updates.
  return first.length > 0 ? new Link(first) : (await import("./on_demand.ts")).joinAsGuest();
});
