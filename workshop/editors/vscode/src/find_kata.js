const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

/** @param {string} file */
function isProgram(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** @param {string} folder @returns {string | undefined} The nearest that has kata.toml. */
function workspaceAround(folder) {
  if (fs.existsSync(path.join(folder, "kata.toml"))) return folder;
  return path.dirname(folder) === folder ? undefined : workspaceAround(path.dirname(folder));
}

/**
 * Returns the program's path. If there is none, it throws an error that names the remedy.
 * @param {string} root The opened folder.
 * @param {string} edited The file that is being edited in it, or else the same.
 * @param {string} setting The value of `kata.path`.
 */
function findKata(root, edited, setting) {
  if (setting) {
    const chosen = path.resolve(root, setting.replace(/^~(?=\/)/, os.homedir()));
    if (isProgram(chosen)) return chosen;
    throw new Error(`There is no program at ${chosen}. Fix the setting kata.path, or make it empty.`);
  }
  const folders = [workspaceAround(edited) ?? root, "build/bin", ...(process.env.PATH ?? "").split(path.delimiter)];
  const found = folders.map((folder) => path.resolve(root, folder, "kata")).find(isProgram);
  if (found) return found;
  throw new Error("The program kata was not found. To begin, run make start in the workshop. Or put its path in the setting kata.path.");
}

module.exports = { findKata, workspaceAround };
