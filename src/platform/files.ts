/** Reads UTF-8 and, by its byte-order mark, the UTF-16 that Windows editors save as "Unicode". */
export function readFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(file);
  });
}

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only after the player has confirmed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
