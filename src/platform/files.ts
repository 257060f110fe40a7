import { isInstalled, isIos } from './install';

/** Reads UTF-8 and, by its byte-order mark, the UTF-16 that Windows editors save as "Unicode". */
export function readFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(file);
  });
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only after the player has confirmed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Resolves to false if the player thought better of it. */
export async function saveFile(file: File): Promise<boolean> {
  // An installed app on iOS may ignore a download. Its share sheet has Save to Files.
  if (isIos() && isInstalled()) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  download(file);
  return true;
}
