// Saves the whole page as one file.

import { fetchFile, shareBase } from "../site";
import { download } from "../state/download";
import { messageOf, tell } from "../state/notices";

const NAME = "custodian.html";
const UNSET = '<meta name="share-base" content="">';

export async function downloadSingleFile(): Promise<void> {
  try {
    const response = await fetchFile(NAME);
    download(NAME, withShareBase(await response.text()), "text/html");
  } catch (error) {
    const detail = `${messageOf(error)}\nCheck the connection, and try again.`;
    tell({ tone: "error", title: "Custodian could not be downloaded", detail });
  }
}

/** A file that was built with no address is given this site's, so that its links open here. */
function withShareBase(html: string): string {
  const meta = Object.assign(document.createElement("meta"), { name: "share-base", content: shareBase() });
  return html.replace(UNSET, () => meta.outerHTML);
}
