/** Adds style sheets in a way that the page's content security policy allows. */
export function addStyles(...sources: string[]): void {
  const sheets = sources.map((source) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(source);
    return sheet;
  });
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, ...sheets];
}
