export const chronicle = (page) => page.getByRole("list", { name: "Chronicle, newest first" });
export const lines = (page) => chronicle(page).getByRole("listitem");

export async function say(page, words, to = "To all") {
  await page.getByLabel("Who hears it").selectOption(to);
  await page.getByLabel("Message").fill(words);
  await page.getByLabel("Message").press("Control+Enter");
}
