import type { Scope } from "../../index/vault-reader";
import { parseLink, PICTURE_FILE } from "../../markdown/links";

/** The path of the picture that a link leads to. Only the vault is looked in, so a web address finds none. */
export function pictureAt({ vault, path }: Scope, link: string): string | undefined {
  const found = vault.linkTarget(parseLink(link)?.path ?? link, path);
  return found && PICTURE_FILE.test(found) ? found : undefined;
}
