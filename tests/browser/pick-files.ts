/** Picks files, given by name and content, with the control that has this label. */
export function pickFiles(page, label, files) {
  return page.getByLabel(label).setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/json",
      buffer: Buffer.from(content),
    })),
  );
}

/** Drops them on the page instead. */
export async function dropFiles(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const dragged = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dragged.items.add(new File([text], name));
    return dragged;
  }, files);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}
