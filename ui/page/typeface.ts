/** Nunito, from bytes: the page's security policy lets it fetch no font. */
import nunito from "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2" with {
  type: "bytes",
};

try {
  document.fonts.add(await new FontFace("Nunito", nunito, { weight: "200 1000" }).load());
} catch {
  // An iPhone in Lockdown Mode takes no font from a page. The system's will do.
}
