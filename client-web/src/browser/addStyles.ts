/** At the end of the page's own stylesheet, since the server's policy allows no `<style>` element. */
export function addStyles(css: string): void {
  const sheet = document.querySelector<HTMLLinkElement>('link[rel="stylesheet"][href^="assets/"]')?.sheet;
  // Only one rule can be inserted at a time.
  sheet?.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
