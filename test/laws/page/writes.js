export const DISK_FAULT = "EIO: the disk failed";

/** Tells `beforeWrite` of each change that is asked of the vault. If it throws, the change fails. */
export function watchWrites(vault, beforeWrite) {
  for (const method of ["modify", "create", "createFolder", "rename", "delete", "trash"]) {
    const original = vault[method]?.bind(vault);
    if (!original) continue;
    vault[method] = async (file, ...rest) => {
      beforeWrite(`${method} ${file.path ?? file}`);
      return original(file, ...rest);
    };
  }
  const process = vault.process.bind(vault);
  vault.process = (file, change) =>
    process(file, (before) => {
      const after = change(before);
      if (after !== before) beforeWrite(`change ${file.path}`);
      return after;
    });
}
