// Run by validate-glb.sh, which installs the validator.
const { readFile } = require("node:fs/promises");
const { validateBytes } = require("gltf-validator");

const WARNING = 1; // Errors are 0; notes and hints are higher.

async function faults(file) {
  const { issues } = await validateBytes(new Uint8Array(await readFile(file)), { maxIssues: 0 });
  const serious = issues.messages.filter(({ severity }) => severity <= WARNING);
  return serious.map(({ code, pointer, message }) => `${code} ${pointer ?? ""}: ${message}`);
}

async function main(files) {
  let valid = 0;
  for (const file of files) {
    const found = await faults(file).catch((error) => [String(error)]);
    found.forEach((fault) => console.error(`${file}: ${fault}`));
    if (found.length === 0) valid += 1;
  }
  console.log(`${valid} of ${files.length} files are valid glTF`);
  process.exitCode = valid === files.length ? 0 : 1;
}

main(process.argv.slice(2));
