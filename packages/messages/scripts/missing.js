// Lists what the translations lack or get wrong. Usage: node scripts/missing.js [LANGUAGE [AREA...]]
import { compare, TRANSLATIONS } from "./catalogue.js";

const [named, ...areas] = process.argv.slice(2);
if (named && !TRANSLATIONS.includes(named)) {
  console.error(
    `There is no catalogue/${named}. Make that folder, or name one of: ${TRANSLATIONS}.`,
  );
  process.exit(2);
}

const isWanted = ([path]) => areas.length === 0 || areas.includes(path.split(".")[0]);
for (const language of named ? [named] : TRANSLATIONS) {
  const compared = compare(language);
  const [missing, faults] = [compared.missing, compared.faults].map((all) =>
    [...all].filter(isWanted),
  );
  if (named)
    for (const [path, english] of missing) console.log(`${path}\t${JSON.stringify(english)}`);
  for (const [path, fault] of faults) console.log(`FAULT ${language} ${path}: ${fault}`);
  console.log(`${language}: ${missing.length} missing, ${faults.length} faulty`);
  if (faults.length > 0) process.exitCode = 1;
}
