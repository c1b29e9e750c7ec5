import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { inEnglish } from "../src/coded.ts";
import { parseListFile, WordsError } from "../src/index.ts";
import { loadWords, readListFile } from "../src/node.ts";

const read = (content, choices) => parseListFile(Buffer.from(content), "It", choices);
const caseAt = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const shown = ({ secrets, clues }) =>
  secrets
    .map((secret) => (clues.has(secret) ? `${secret}=${clues.get(secret)}` : secret))
    .join("|");
const told = ({ reading, otherwise }) =>
  [reading, otherwise].filter(Boolean).map(inEnglish).join(" ");

const FRUIT = "apple=a round fruit|grape=grows on vines|lemon=sour and yellow";

test.each(
  Object.entries({
    "definitions.csv":
      "brisk=quick and lively|meadow=a field of grass, often wild|quell=to bring under control",
    "titled.csv": FRUIT,
    "quizlet.txt": FRUIT,
    "numbered-sheet.csv": "because=I left _____ it rained.|ice cream=We had _____, twice.",
    "hints.txt": "robin=Small garden visitor|heron=Tall wader beside water",
    "ticks.csv": "apple|grape",
    "week.txt": "because|friend|island",
    "one-word-title.txt": "apple|grape|lemon",
    "lettered.txt": "apple|grape",
    "phrases.txt": "polar bear|sea lion|guinea pig|yo-yo",
    "accents.txt": "école|forêt|niño|table",
    "hunspell.dic": "apple|brick|chair|aloft|dance",
    "objects.json": "otter|maple",
  }),
)("%s gives the list that was meant", async (name, entries) => {
  expect(shown(await readListFile(caseAt(name)))).toBe(entries);
});

const FOUR = "apple|brisk|crane|dream";
const GRAMMAR = "noun=a naming word|verb=a doing word|adjective=describes a noun";

test.each([
  ["grammar.txt", GRAMMAR, []],
  ["grammar-five.txt", `${GRAMMAR}|synonym=words with the same meaning|antonym=opposite words`, []],
  [
    "poetry.csv",
    "comma=a short pause|rhyme=same end sound|synonym=similar word|poem=piece of verse",
    [],
  ],
  ["time.csv", "week=seven days|month=thirty days|year=twelve months", []],
  ["one-line.txt", "word|work|worm|world|worth", []],
  ["two-lines.txt", "day|week|month|year|hour|minute", [], { column: "1" }],
  ["two-parts.txt", "because|friend|island|people|necessary|rhythm", [5]],
  ["capitals.txt", "february|because|friend|library|wednesday|island|people|school", []],
  [
    "clue-first.txt",
    "robin=a small bird|heron=a tall wading bird|lion=king of the jungle",
    [],
    { column: "1" },
  ],
  [
    "side-by-side.xlsx",
    "heft=notebook|regen=rain|tafel=board|wolke=cloud|kreide=chalk|nebel=fog|lineal=ruler|sturm=storm",
    [1],
    { column: "3" },
  ],
  [
    "header-dealt.csv",
    "fromage=Käse|nuage=Wolke|petit=klein|chanter=singen",
    [1, 6],
    { column: "3" },
  ],
  [
    "plural-clue.csv",
    "un canard=des _____s|une maison=des _____s|un ballon=des _____s|une tortue=des _____s",
    [1],
  ],
  [
    "articles.csv",
    "die lampe=lamp|der tisch=table|das pferd=horse|die blume=flower|laufen=to run",
    [1],
  ],
  [
    "endings.csv",
    "cansado=fatigué|alto=grand|correr=courir|verde=vert|saltar=sauter|leer=lire|beber=boire|triste=_____/morose|cocinar=cuisiner|jugar=jouer/miser",
    [],
  ],
  [
    "padded-bars.txt",
    "berlin=Берлин|baden=купаться, мыться|bauen=строить; возводить|danken=благодарить|essen=есть, кушать",
    [],
  ],
  [
    "quoted-html.txt",
    "rodilla=колено|correr=бегать|codo=локоть|nadar=плавать|pulgar=палец|comer=кушать",
    [],
  ],
  [
    "quizlet-slashes.txt",
    "a couch potato=a lazy person|over the moon=delighted, thrilled|a piece of cake=very easy|all ears=listening closely",
    [],
  ],
  ["dash.txt", "north-south divide|border|region", []],
  ["windows-1252.csv", "cœur=“heart” in French|sœur=one’s sister|œuf=an egg – boiled", [1]],
  ["chart-tab.xlsx", FOUR, []],
  ["hidden-sheet.xlsx", FOUR, []],
])(
  "%s gives its entries, the lines left out and any doubt",
  async (name, entries, lines, other?) => {
    const file = await readListFile(caseAt(name));
    expect(shown(file)).toBe(entries);
    expect(file.leftOut.map(({ line }) => line)).toEqual(lines);
    expect(file.doubts.map(({ choices }) => choices)).toEqual(other ? [other] : []);
  },
);

test("each line that is left out has its number, its reason, and what it gives if put back", async () => {
  const file = await read(
    'Fruit\n\nword,clue\nfig,"soft\nand sweet"\n,\nr2d2,a robot\nFig,\nRoots:\nyam (n.),a root',
  );
  expect(
    file.leftOut.map(({ line, text, why, entry }) => [line, text, why.code, entry?.secret]),
  ).toEqual([
    [1, "Fruit", "why-title", "fruit"],
    [3, "word,clue", "why-header", "word"],
    [6, ",", "why-no-letters", undefined],
    [7, "r2d2,a robot", "why-no-entry", undefined],
    [8, "Fig,", "why-repeat", undefined],
    [9, "Roots:", "why-heading", "roots"],
  ]);
  expect(told(file)).toContain('a part of a line: "(n.)"');
});

test("columns that give neither words nor clues are named", async () => {
  expect(told(await readListFile(caseAt("definitions.csv")))).toContain(
    "Not used: column 2 (part_of_speech)",
  );
});

test("loadWords takes only a sheet's words, and of those only the ones of a to z", async () => {
  expect(await loadWords(caseAt("titled.csv"))).toEqual(["apple", "grape", "lemon"]);
  expect(await loadWords(caseAt("quizlet.txt"))).toEqual(["apple", "grape", "lemon"]);
  expect(await loadWords(caseAt("numbered-sheet.csv"))).toEqual(["because"]);
  await expect(loadWords(caseAt("objects.js"))).rejects.toThrow(/program code. Copy the words/);
});

const rows = (between, before = () => "") =>
  FRUIT.split("|")
    .map((entry, i) => before(i + 1) + entry.replace("=", between))
    .join("\n");

test.each([
  rows(","),
  rows(", "),
  rows(";"),
  rows(" - "),
  rows(" – "),
  rows(" = "),
  rows(": "),
  rows("     "),
  rows(" | "),
  rows(" - ", (n) => `${n}. `),
  rows(": ", () => "• "),
  rows(",", (n) => `${n},`),
  rows("\t", (n) => `${n}.\t`),
  `${rows(" (").replaceAll("\n", ")\n")})`,
  ...[" / ", " ... ", " → ", " /ˈaɪ/ ", "-"].map((gap) => rows(gap)),
  rows(" ").replace(/^\w+/gm, (word) => word.toUpperCase()),
  rows("\nClue: ", () => "\nWord: "),
  "Q: a round fruit\nA: apple\nQ: grows on vines\nA: grape\nQ: sour and yellow\nA: lemon",
  '{"apple": ["a round fruit"], "grape": ["grows on vines"], "lemon": ["sour and yellow"]}',
  `Topic: Fruit\n\n${rows(": ")}`,
  rows("##"),
  `anglais;français\n${rows(";")}`,
  `Begriff;Erklärung\n${rows(";")}`,
  `Column1,Column2\n${rows(",")}`,
  `Fruit\n\n${rows(": ")}`,
  `Unit 3 Vocabulary\nName: ________\n\n${rows(" - ")}`,
  `Unit 3: Fruit\n${rows(": ")}`,
  `Fruit,What it is\n${rows(",")}`,
  `Term\tDefinition\n${rows("\t")}`,
  `Class 4B,Autumn\n\nSpelling word,Hint for pupils\n${rows(",")}\n,\n,`,
  `# Exported: today\nsep,arate\nword,clue\n${rows(",")}`,
  `| Word | Clue |\n|---|---|\n${rows(" | ", () => "| ").replaceAll("\n", " |\n")} |`,
  `\`\`\`csv\nword,clue\n${rows(",")}\n\`\`\``,
  rows(",").replaceAll("\n", ";"),
  "Question,Answer\na round fruit,apple\ngrows on vines,grape\nsour and yellow,lemon",
  "a round fruit,apple\ngrows on vines,grape\nsour and yellow,lemon",
  "Word,Clue,,Word,Clue\napple,a round fruit,,grape,grows on vines\nlemon,sour and yellow,,,",
  "Category,Word,Level,Clue\nfruit,apple,1,a round fruit\nfruit,grape,2,grows on vines\nfruit,lemon,2,sour and yellow",
  "**apple** - a round fruit\n**grape** - grows on vines\n**lemon** - sour and yellow",
  "apple (n.): a round fruit\ngrape (n.): grows on vines\nlemon (n.): sour and yellow",
  '#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nFood\t<b>apple</b>\ta&nbsp;round<br>fruit\tx\nFood\tgrape[sound:g.mp3]\t"grows on vines"\t\nFood\tlemon\t<div>sour and yellow</div>\t',
  rows(" - ").replaceAll("\n", ";"),
  rows(" n. "),
  `Unit 3 words\n\n${rows("\n")}`,
  `fruit,meaning\n${rows(",")}`,
  `Spelling List,,\nYear 3,Autumn term,\n,,\n${rows(",")}`,
  `Week 3\tSpellings\n${rows("\t")}`,
  rows("</b>\t", () => "<b>"),
  '{"apple": "a round fruit", "grape": "grows on vines", "lemon": "sour and yellow"}',
  JSON.stringify({
    title: "Fruit",
    words: FRUIT.split("|")
      .map((entry) => entry.split("="))
      .map(([term, hint]) => ({ hint, term })),
  }),
])("words and clues are found in %j", async (text) => {
  expect(shown(await read(text))).toBe(FRUIT);
});

test.each([
  "because\nice cream\ndon't",
  "Because\nIce Cream\nDon’t",
  "because, ice cream, don't",
  "because; ice cream;\ndon't",
  "Spelling words\nbecause\nice cream\ndon't",
  "Mrs Patel's class\nWeek 3\n\n1) because\n2) ice cream\n3) don't\n\n# Test on Friday",
  "Our spelling list\nLearn these by Friday.\n\nbecause\nice cream\ndon't",
  "1 because\n2 ice cream\n3 don't",
  "1. because    2. ice cream    3. don't",
  "- because\n- ice cream\n- don't",
  "Tricky\n======\nbecause\nice cream\ndon't",
  "Monday:\nbecause\nice cream\n\nTuesday:\ndon't",
  "// ours\nbecause\n\nice cream\n\ndon't\n",
  "because (conj.)\nice cream (n.)\ndon't",
  "Week 1,Week 2\nbecause,ice cream\ndon't,",
  "word,count\nbecause,3\nice cream,4\ndon't,5",
  "Pupil,Word,Remarks\nAnn,because,checked\nBo,ice cream,checked\nCy,don't,checked",
  "Animals\n\nBecause\nIce Cream\nDon't",
  "Mrs. Smith - Grade 3\n\n1. because\n2. ice cream\n\nChallenge Words:\n3. don't",
  "Week 1\nbecause\nice cream\nBonus words:\ndon't",
  "Dear parents,\n\nHere are our spellings.\n\nbecause\nice cream\ndon't",
  "Spelling words: because, ice cream, don't",
  "because # tricky\nice cream // a treat\ndon't",
  "Semaine 3\nMots à apprendre\nbecause\nice cream\ndon't",
  "palabra\nbecause\nice cream\ndon't",
  "Oakwood Primary School\nSpring\n\nbecause\nice cream\ndon't",
  "because\nice cream\ndon't*",
  "/* ours,\nfor now */\n; not theirs\nbecause #hard\n🍦 ice cream\ndon't",
  "Spellings,1st Attempt,2nd Attempt\nbecause,,\nice cream,,\ndon't,,",
  '{"tags": ["easy"], "items": ["because", "ice cream", "don\'t"]}',
  "Easy,Medium,Hard\nbecause,ice cream,don't",
  '["because", "ice cream", "don\'t"]',
  '{"easy": ["because"], "hard": ["ice cream", "don\'t"]}',
  '{"word":"because"}\n{"word":"ice cream"}\n{"word":"don\'t"}\n',
])("only the entries are found in %j", async (text) => {
  expect(shown(await read(text))).toBe("because|ice cream|don't");
});

test.each([
  ["Birds\nrobin\nheron\n\nFish\ncod\neel", "birds|robin|heron|fish|cod|eel"],
  ["Monday\nbecause\nTuesday\nfig", "monday|because|tuesday|fig"],
  ["fig: a fruit\nyam: a root\nNote: a short letter", "fig=a fruit|yam=a root|note=a short letter"],
  ["word,count\nfig,3\nTotal,12", "fig|total"],
  ["Word: a unit of speech\nClue: a hint", "word=a unit of speech|clue=a hint"],
  ["synonym,similar word\ncomma,a short pause", "synonym=similar word|comma=a short pause"],
  ["Week 1: cat, dog\nWeek 2: hen, cow", "cat|dog|hen|cow"],
  ["1. fig\t\t3. pea\n2. yam\t\t4. oat", "fig|pea|yam|oat"],
  ["die Lampe, -n\nder Apfel, ¨-\ndas Kind (-er)", "die lampe|der apfel|das kind"],
  ["Lektion 4\ndas Haus, -¨er\thouse\nder Lehrer, -\tteacher", "das haus=house|der lehrer=teacher"],
  ["el/la vecino/a - neighbour\nlimpio/a - clean", "el vecino=neighbour|limpio=clean"],
  [
    "l'école (f) : school\nun ami(e) : a friend\nheureux, -euse : happy",
    "l'école=school|un ami=a friend|heureux=happy",
  ],
  ["Português;Inglês;;Português;Inglês\na maçã;apple;;o cão;dog", "a maçã=apple|o cão=dog"],
  [
    "fig,a soft fruit,yam,a root\npea,small and green,oat,a grain",
    "fig=a soft fruit|yam=a root|pea=small and green|oat=a grain",
  ],
  ["Infinitive;Past;Deutsch\ngo;went;gehen\nsee;saw;sehen", "go=gehen|see=sehen"],
  ["ice cream\napple\npear", "ice cream|apple|pear"],
  [
    "once in a blue moon\nbreak a leg\nunder the weather",
    "once in a blue moon|break a leg|under the weather",
  ],
  ["cat dog pig hen\ncow ewe ram fox", "cat|dog|pig|hen|cow|ewe|ram|fox"],
  ["Good morning!\nHow are you?\nSee you soon.", "good morning|how are you|see you soon"],
  ["cat, dog, pig and hen.", "cat|dog|pig|hen"],
  ["I\nam\nthe\nMonday\nwas", "i|am|the|monday|was"],
  ["cat n.\nrun v.\nred adj.", "cat|run|red"],
  ["hot air balloon\nfire engine\nbig red bus", "hot air balloon|fire engine|big red bus"],
  ["cat,dog,pig\ncow,ewe,ram", "cat|dog|pig|cow|ewe|ram"],
  ["the 5021\nof 3310\nand 2999", "the|of|and"],
  ["Word,Clue\nfig,a fruit\nFebruary,\nyam,a root", "fig=a fruit|february|yam=a root"],
  [
    "glad: happy, merry, jolly\nsad: low, blue, glum",
    "glad=happy, merry, jolly|sad=low, blue, glum",
  ],
  ["1. fig I ate a fig.\n2. yam A yam is a root.", "fig=I ate a _____.|yam=A _____ is a root."],
  [
    "#html:true\nThe {{c1::fig::fruit}} is soft\t\nDig a {{c1::yam}} up\t",
    "fig=The _____ is soft|yam=Dig a _____ up",
  ],
  ["cat\tgato\ndog\tperro", "cat=gato|dog=perro"],
  ["(to) arrive\tankommen\n(to) borrow\tausleihen", "to arrive=ankommen|to borrow=ausleihen"],
  ["Dictée n°4\n\nune forêt\nêtre\nlire\n\nPour lundi !", "une forêt|être|lire"],
  ["Timestamp,Your name,Your word,A clue for it\n1/5/2026,Ann,fig,a fruit", "fig=a fruit"],
  ["Word;Clue\ndie Lampe;lamp\n\nHund;dog\nlaufen;run", "die lampe=lamp|hund=dog|laufen=run"],
  ["word,level,plural\n<b>fig</b>,1,figs\nyam,2,yams", "fig=_____s|yam=_____s"],
  ["Noun: a name.\nVerb: a deed.\n\nHomework: learn these.", "noun=a name.|verb=a deed."],
  ["fig,yam; pea;oat,", "fig|yam|pea|oat"],
  ["No.,Word\n#N/A,fig\n#REF!,yam\n3,pea", "fig|yam|pea"],
  ['```json\n[{"word": "fig"}]\n```', "fig"],
  [
    "answer,what a question needs\nterm,part of a school year",
    "answer=what a question needs|term=part of a school year",
  ],
  ["word,clue\nfig,soft, sweet fruit\nyam,a root", "fig=soft, sweet fruit|yam=a root"],
  ['hi\t"hello" in short\nbye\tsaid on leaving', 'hi="hello" in short|bye=said on leaving'],
  [
    "cat: Cats have no education\ncafé: A CAFE sells tea",
    "cat=_____s have no education|café=A _____ sells tea",
  ],
])("%j is read as %s", async (text, entries) => {
  expect(shown(await read(text))).toBe(entries);
});

test.each([
  ["apple pear\r\nplum", "apple pear|plum", /--split words/, { split: "words" }, "apple|pear|plum"],
  [
    "Country,Capital\nFrance,Paris",
    "country=Capital|france=Paris",
    /--column/,
    { column: "Country" },
    "france=Paris",
  ],
  ["Fruit\nfig\nyam", "fruit|fig|yam", /--skip 1/, { skip: "1" }, "fig|yam"],
  [
    "Pets: cat, dog, hen\nFruit: fig, pear, plum",
    "pets=cat, dog, hen|fruit=fig, pear, plum",
    /--column 2 --split words/,
    { column: "2", split: "words" },
    "cat|dog|hen|fig|pear|plum",
  ],
  [
    "sea lion,cat\nhen,dog",
    "sea lion=cat|hen=dog",
    /--split cells/,
    { split: "cells" },
    "sea lion|cat|hen|dog",
  ],
  ["ice cream", "ice|cream", /--split lines/, { split: "lines" }, "ice cream"],
  [
    "Polar Bear\nLion\nTiger",
    "polar bear|lion|tiger",
    /"Polar Bear" was taken as an entry/,
    { skip: "1" },
    "lion|tiger",
  ],
  ["cat,gato\ndog,perro", "cat=gato|dog=perro", /--column/, { column: "2" }, "gato=cat|perro=dog"],
  [
    "cat,gato\ndog,perro",
    "cat=gato|dog=perro",
    /--split words/,
    { split: "words" },
    "cat|gato|dog|perro",
  ],
  [
    "English,Spanish\ncat,gato",
    "cat=gato",
    /column 1 \(English\)/,
    { column: "spanish" },
    "gato=cat",
  ],
  [
    "a1,b1,c1\ncat,dog,pig\ncow,ewe,ram",
    "cat|dog|pig|cow|ewe|ram",
    /--column/,
    { column: "b1" },
    "dog=pig|ewe=ram",
  ],
])(
  "%j says how it was read, and can be read the other way",
  async (text, first, way, choices, second) => {
    const file = await read(text);
    expect([shown(file), told(file), file.obvious]).toEqual([
      first,
      expect.stringMatching(way),
      false,
    ]);
    expect(shown(await read(text, choices))).toBe(second);
  },
);

test.each([
  ['words = ["apple", "pear"]', {}, /program code/],
  ['String[] words = {"apple", "pear"};', {}, /program code/],
  ['[{"word": "apple"},', {}, /not valid JSON/],
  ["<!DOCTYPE html><p>apple", {}, /HTML/],
  ["word,clue\nfig,a fr\0uit\nyam,a root", {}, /binary file/],
  ["word,clue\n", {}, /has no words/],
  ["fig\nyam", { skip: "last" }, /numbers of lines/],
  ["word,clue\nfig,a fruit", { column: "7" }, /no column 7. Choose 1 \(word\) or 2 \(clue\)/],
  ["fig\nyam", { column: "2" }, /has no columns/],
  ["PK\x03\x04 cut short", {}, /no sound Excel workbook/],
])("%j is refused with the way out", (text, choices, message) =>
  expect(read(text, choices)).rejects.toThrow(message),
);

describe("a workbook", () => {
  const cell = (text, at) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheetOf = (text) =>
    text
      .split("\n")
      .map(
        (line, y) =>
          `<row r="${y + 1}">${line
            .split(",")
            .map((text, x) => cell(text, "ABC"[x] + (y + 1)))
            .join("")}</row>`,
      )
      .join("");
  function workbook(...sheets) {
    const each = (write) => sheets.map((_, i) => write(i + 1)).join("");
    const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    return zipSync(
      {
        "xl/workbook.xml": strToU8(
          `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="Tab ${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
        ),
        "xl/_rels/workbook.xml.rels": strToU8(
          `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
        ),
        ...Object.fromEntries(
          sheets.map((rows, i) => [
            `xl/worksheets/${i + 1}.xml`,
            strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
          ]),
        ),
      },
      { level: 1 },
    );
  }

  test("is read from the sheet that has the words, which is named", async () => {
    const file = await read(
      workbook(sheetOf("read\nthis\nbefore\nyou\nstart"), sheetOf(`Word,Clue\n${rows(",")}`)),
    );
    expect([shown(file), told(file)]).toEqual([FRUIT, expect.stringContaining('read "Tab 2"')]);
  });

  test("is read from any other sheet that is asked for", async () => {
    const book = workbook(sheetOf("cat\ndog\npig"), sheetOf(rows(": ")));
    expect(told(await read(book))).toContain('add --sheet with "Tab 2"');
    for (const sheet of ["tab 2", "2"]) expect(shown(await read(book, { sheet }))).toBe(FRUIT);
    await expect(read(book, { sheet: "3" })).rejects.toThrow('Choose "Tab 1" or "Tab 2"');
  });

  test.each([
    ["bytes", () => " ".repeat(31e6)],
    ["cells", () => `<row r="1000000">${cell("far", "XFD1000000")}</row>`],
    ["rows", () => '<row r="4000000000"></row>'],
  ])("that unpacks to too many %s is refused", (_, sheet) =>
    expect(read(workbook(sheet()))).rejects.toMatchObject({ code: "file-too-large" }),
  );

  test("with any byte changed gives its words or an error of ours", async () => {
    const sound = workbook(sheetOf(rows(",")));
    const check = (at, byte) =>
      read(sound.with(at, byte)).then(
        () => true,
        (error) => error instanceof WordsError,
      );
    await fc.assert(fc.asyncProperty(fc.nat(sound.length - 1), fc.nat(255), check), {
      seed: 13,
      numRuns: 150,
    });
  });
});

test("any text gives printable entries or an error of ours", async () => {
  const unit = fc.constantFrom(
    ..."word|clue|fig|Ice|é|1.|7|,|;|\t|\n|\n|\r|\"|'| | - |:|#|(|)|[|]|{|}|/|\x1b|\u202e|🙂|#html:true\n".split(
      "|",
    ),
  );
  const choices = fc.record(
    { column: fc.constantFrom("2", "word"), split: fc.constantFrom("lines", "words") },
    { requiredKeys: [] },
  );
  const isSound = (file) =>
    file.secrets.every((secret) => /^[\p{Ll} '-]+$/u.test(secret)) &&
    !/[\p{Cc}\u202e]/u.test(shown(file) + told(file));
  const check = (text, choices) =>
    read(text, choices).then(isSound, (error) => error instanceof WordsError);
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 40, size: "max" }), choices, check),
    { seed: 13, numRuns: 2000 },
  );
});

test.each(['"', 'a,"b\n', "a: b ", "(", " ", "a,", "-", "a b\n", "=", "\t"])(
  "half a megabyte of %j does not hang the reader",
  async (unit) => {
    const file = await read(`fig\n${unit.repeat(5e5 / unit.length)}é`);
    expect(file.secrets.length).toBeGreaterThan(0);
  },
);

test.each([
  ["der Apfel, die Äpfel - apple\ndas Buch, die Bücher - book", "der apfel=apple|das buch=book"],
  ["der Apfel, die Äpfel;apple\ndas Buch, die Bücher;book", "der apfel=apple|das buch=book"],
  ["Deutsch;Englisch\nder Apfel, die Äpfel;apple\ngehen, ging;go", "der apfel=apple|gehen=go"],
  ["happy, glad: feeling good\nsad: feeling bad", "happy=feeling good|sad=feeling bad"],
  [
    "1. Hund - dog     3. Maus - mouse\n2. Katze - cat    4. Kuh - cow",
    "hund=dog|maus=mouse|katze=cat|kuh=cow",
  ],
  ["perro - dog, gato - cat\nvaca - cow, oveja - sheep", "perro=dog|gato=cat|vaca=cow|oveja=sheep"],
  ["noun = a name; example = dog\nverb = a deed", "noun=a name; example = dog|verb=a deed"],
  ["No.;Deutsch;Englisch\n1;der Apfel, die Äpfel;apple", "der apfel=apple"],
  ["Word\tGerman\nto borrow sth. from sb.\tausleihen", "to borrow=ausleihen"],
  ["north–south – up and down\neast–west – across", "north-south=up and down|east-west=across"],
  ["fig–a fruit\nyam–grows under ground", "fig=a fruit|yam=grows under ground"],
  ["acteur/trice\nactif/ive\nheureux/euse", "acteur|actif|heureux"],
  ["noun: a name, example: dog\nverb: a deed", "noun=a name, example: dog|verb=a deed"],
  ["apple - a fruit\ncrane - a bird\ndream\tat night", "apple=a fruit|crane=a bird|dream=at night"],
  [
    "their/there\nwhere / wear\npeace\nacteur/trice\nalto/a",
    "their|there|where|wear|peace|acteur|alto",
  ],
])("%j is read as a teacher means it, with nothing to ask", async (text, entries) => {
  const file = await read(text);
  expect([shown(file), file.doubts]).toEqual([entries, []]);
});

test.each([
  [
    "beau, belle\tpretty\nvieux, vieille\told",
    "beau=pretty|vieux=old",
    "pretty=beau, belle|old=vieux, vieille",
  ],
  ...["fig\nyam", "1. fig\n2. yam\n", "fig, yam"].map((list) => [
    `${list}\nPlease practise every night.`,
    "fig|yam",
    "fig|yam|please practise every night",
  ]),
  [
    "fig,a fruit\nyam,a root\nGood luck!,",
    "fig=a fruit|yam=a root",
    "fig=a fruit|yam=a root|good luck",
  ],
  [
    "Mots à apprendre : semaine 12\nchat : un animal\npomme : un fruit",
    "chat=un animal|pomme=un fruit",
    "mots à apprendre=semaine 12|chat=un animal|pomme=un fruit",
  ],
  [
    "Lernwörter: Woche 12\nHund: ein Tier\nApfel: eine Frucht",
    "hund=ein Tier|apfel=eine Frucht",
    "lernwörter=Woche 12|hund=ein Tier|apfel=eine Frucht",
  ],
  ["fig\nyam\nWork hard, and have fun.", "fig|yam", "fig|yam|work hard|and have fun"],
  ["fig\nWork hard.\nyam", "fig|yam", "fig|work hard|yam"],
  [
    "Spelling words: animals\ncat: a pet\ndog: it barks",
    "cat=a pet|dog=it barks",
    "spelling words=animals|cat=a pet|dog=it barks",
  ],
  ["chien/dog\ncheval/horse", "chien=dog|cheval=horse", "chien|dog|cheval|horse"],
  [
    "osmosis\twater moving\nacross a membrane\nnucleus\truns the cell",
    "osmosis=water moving|nucleus=runs the cell",
    "osmosis=water moving|across a membrane|nucleus=runs the cell",
  ],
  ["1. fig\n2. yam\n\nTest on Friday", "fig|yam", "fig|yam|test on friday"],
  ["Hund–dog\nKatze–cat", "hund-dog|katze-cat", "hund=dog|katze=cat"],
  ["English;German\nlamp;die Lampe", "lamp=die _____e", "die lampe=lamp"],
  [
    "Noun: a name\nVerb: a deed\nRemember: practise every night.",
    "noun=a name|verb=a deed|remember=practise every night.",
    "noun=a name|verb=a deed",
  ],
  [
    "fig: a fruit\nyam: a root\nRemember: practise every night.",
    "fig=a fruit|yam=a root",
    "fig=a fruit|yam=a root|remember=practise every night.",
  ],
  [
    "word,clue\nfig,a fruit\nyam,a root\nTotal,2",
    "fig=a fruit|yam=a root",
    "fig=a fruit|yam=a root|total=2",
  ],
  ["Word,Count\nFig,1\nYam,1\nTotal,2", "fig|yam", "fig|yam|total"],
  [
    "Group A\napple\nbrick\n\nGroup B\ncrane",
    "apple|brick|crane",
    "group a|apple|brick|group b|crane",
  ],
])("%j is in doubt, and can be read the other way", async (text, entries, other) => {
  const file = await read(text);
  expect([shown(file), shown(await read(text, file.doubts[0].choices))]).toEqual([entries, other]);
});
