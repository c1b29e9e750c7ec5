/** Holds every reason and lesson to the facts of its game, worked out here from the letters alone. */
import { readPlayedGame, review } from "@wordie/core/coach";
import { loadCommon } from "@wordie/words";
import { expect, test } from "vitest";
import { describeLesson, describeTurn, english, loadTranslator } from "../src/index.ts";

const GAMES = 250;
const COMMON = await loadCommon(5);
const FAMILIES = COMMON.filter((word) => /.ight|.atch|sha.e|.ound|..lly/.test(word));
const TRANSLATORS = await Promise.all(["en", "es", "fr", "de", "pt"].map(loadTranslator));

let seed = 21;
function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}
const pick = (items) => items[below(items.length)];
const some = (count, items) => [...new Set(Array.from({ length: count }, () => pick(items)))];

function colours(guess, secret) {
  const spare = [...secret].filter((letter, i) => letter !== guess[i]);
  return Array.from(guess, (letter, i) => {
    if (letter === secret[i]) return "G";
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "Y" : "B";
  }).join("");
}
const fitting = (words, earlier, secret) =>
  words.filter((word) => earlier.every((old) => colours(old, word) === colours(old, secret)));
const copies = (word, letter) => word.split(letter).length - 1;
const replies = (guess, words) => new Set(words.map((word) => colours(guess, word))).size;
function leftBy(guess, words) {
  const all = words.map((word) => colours(guess, word));
  return all.map((own) => (own === "GGGGG" ? 0 : all.filter((other) => other === own).length));
}

/** A small list, and a player who is by turns careful and careless. */
function randomGame() {
  // Most lists are of words that fit one first row, so that a real choice follows it.
  const opener = pick(COMMON);
  const alike = fitting(COMMON, [opener], pick(pick([COMMON, FAMILIES])));
  const answers = some(4 + below(60), alike.length > 2 ? alike : FAMILIES);
  const related = COMMON.filter((word) => colours(word, opener).includes("G"));
  const rare = [...some(30, COMMON), ...some(30, related), ...some(5, alike)].filter(
    (word, i, all) => !answers.includes(word) && all.indexOf(word) === i,
  );
  const style = pick(["even", "even", "odds", "odds", "hard", "boards", "evil", "hangman"]);
  const secrets = some(style === "boards" ? 2 : 1, answers);
  const lists = { answers, guesses: rare };
  if (style === "hangman") {
    const rules = { game: "hangman", guesses: 8, hints: false, evil: false };
    const moves = [...new Set(`q${secrets[0]}`)].map((guess) => ({ guess }));
    return { style, lists, game: { rules, secrets, moves } };
  }
  if (style === "odds") {
    lists.past = answers.filter((_, i) => i % 4 === 0);
    const tiers = [answers.filter((_, i) => i % 4 > 1), answers.filter((_, i) => i % 4 === 1)];
    const groups = [...tiers, [...lists.past, ...rare]].map((words, tier) => ({
      chance: [0.01, 0.003, 0.0005][tier],
      words: words.join(" "),
    }));
    // A player who remembers no past answer takes each for as likely as any other word.
    const forgetful = groups.with(2, { chance: 0.004, words: groups[2].words });
    lists.otherViews = [{ ...lists, odds: { groups: forgetful, knowledge: { kind: "none" } } }];
    lists.odds = { groups, knowledge: { kind: "current" } };
  }
  const [turns, guesses] = [pick([2, 3, 4, 6, 6]), [opener]];
  for (
    let open = secrets.filter((secret) => secret !== opener);
    open.length > 0 && guesses.length < turns;
  ) {
    const [likely, any] = [answers, [...answers, ...rare]];
    const fits = (words) => fitting(words, guesses, open[0]);
    guesses.push(pick(pick([fits(likely), fits(likely), fits(any), any, rare])));
    open = secrets.filter((secret) => !guesses.includes(secret));
  }
  const game = readPlayedGame(guesses.join(" "), {
    word: secrets.join(),
    turns,
    hard: style === "hard",
  });
  return { style, lists, game: { ...game, rules: { ...game.rules, evil: style === "evil" } } };
}

/** Kinds that random play seldom reaches: the guesses, the answers with the secret first, and a spare word. */
const SELDOM = [
  ["lyric await", "inter weird rabbi grief skirt diver grime smirk prize", "await"],
  ["catty venue", "guest there unfit thief shift grunt steed tress burnt", "venue"],
  [
    "opera scary",
    "start wharf shark dairy diary swarm marry snarl hairy alarm quark shard chart scary tarry cairn dwarf",
    "whiny",
  ],
  ["least atsel", "stlae etlas astle estla alets atsel asetl salte tslea", "least"],
].map(([guesses, words, spare]) => ({
  style: "chosen",
  lists: { answers: words.split(" "), guesses: [spare] },
  game: readPlayedGame(guesses, { word: words.slice(0, 5), turns: 3 }),
}));

const chanceIn = ({ odds }, word) =>
  odds?.groups.find((group) => group.words.includes(word)).chance ?? 1;

/** The lists that graded a turn are those whose chances it shows. */
function viewOf({ left, chances }, lists) {
  const shows = (view) => {
    const total = left.reduce((sum, word) => sum + chanceIn(view, word), 0);
    return left.every((word, i) => Math.abs(chances[i] - chanceIn(view, word) / total) < 1e-3);
  };
  return lists.otherViews ? [lists, ...lists.otherViews].find(shows) : lists;
}

function factsOf({ game, lists: given }, { turns }, index) {
  const turn = turns[index];
  const earlier = turns.slice(0, index).map(({ guess }) => guess);
  const open = game.secrets.filter((secret) => !earlier.includes(secret));
  const boards = open.map((secret) => fitting(given.answers, earlier, secret));
  const [[secret], [words]] = [open, boards];
  const fits = (word) => fitting([word], earlier, secret).length === 1;
  const lists = viewOf(turn, given);
  const isNew = (letter) => !earlier.join("").includes(letter);
  return {
    ...turn,
    ...{ earlier, secret, words, boards, lists, rules: game.rules },
    turnsLeft: game.rules.turns - index,
    fits,
    having: (letter) => words.filter((word) => word.includes(letter)).length,
    newIn: (word) => [...new Set(word)].filter(isNew),
    greyIn: (word) => [...new Set(word)].filter((l) => !isNew(l) && !secret.includes(l)),
    chanceOf: (word) => chanceIn(lists, word),
  };
}

function isMerit({ fits, settles, letters }, word, f) {
  const telling = f.newIn(word).filter((l) => f.having(l) > 0 && f.having(l) < f.words.length);
  return (
    fits === f.words.includes(word) &&
    settles === (replies(word, f.words) === f.words.length) &&
    `${letters}` === `${telling}`
  );
}

/** The clue was on the board, and the guess goes against it. */
function isMissed({ code, values: { letter: name, place, count } }, { guess, earlier, secret }) {
  const [letter, at] = [name.toLowerCase(), place - 1];
  const wasThere = earlier.some((old) => old[at] === letter);
  const played = Math.max(...earlier.map((old) => copies(old, letter)));
  const [has, needs] = [copies(guess, letter), copies(secret, letter)];
  return {
    mustBeAt: wasThere && secret[at] === letter && guess[at] !== letter,
    mustNotBeAt: wasThere && secret[at] !== letter && guess[at] === letter,
    mustContain: Math.min(played, needs) >= count && has < count,
    mustContainOnly: played > count && needs === count && has > count,
    mustNotContain: played > 0 && needs === 0 && has > 0,
  }[code];
}

const cannotWin = ({ clue }, f) =>
  !f.words.includes(f.guess) && (clue ? isMissed(clue, f) : f.fits(f.guess));
const mean = (figures) => figures.reduce((a, b) => a + b) / figures.length;
const isMean = (figure, word, { boards, lists }) =>
  lists.odds !== undefined ||
  Math.abs(figure - boards.reduce((sum, words) => sum + mean(leftBy(word, words)), 0)) < 1e-6;
const isCertain = (word, { boards }) => boards.some((words) => `${words}` === word);
const wasYellowAt = (word, at, { earlier, secret }) =>
  earlier.some((old) => old[at] === word[at] && colours(old, secret)[at] === "Y");
const tells = (letter, words) =>
  new Set(words.map((word) => word.replace(RegExp(`[^${letter}]`, "g"), "_"))).size > 1;

const REASONS = {
  forced: (_, f) =>
    f.rules.game === "hangman"
      ? f.left.length === 1 && f.left[0].includes(f.guess)
      : isCertain(f.guess, f),
  alreadyLost: (_, f) => f.boards.length > f.turnsLeft,
  illegal: ({ clue }, f) => f.rules.hard && isMissed(clue, f),
  opening: (why, f) =>
    f.earlier.length === 0 && isMean(why.played, f.guess, f) && isMean(why.advised, f.advice, f),
  allBoards: (why, f) => isMean(why.played, f.guess, f) && isMean(why.advised, f.advice, f),
  largestGroup: ({ played, advised }, f) =>
    played === Math.max(1, ...leftBy(f.guess, f.words)) &&
    advised === Math.max(1, ...leftBy(f.advice, f.words)),
  certainFirst: (_, f) => isCertain(f.guess, f),
  certainMissed: (_, f) => isCertain(f.advice, f) && !isCertain(f.guess, f),
  missedOnlyWord: (why, f) => `${f.words}` === f.advice && cannotWin(why, f),
  unlikelyWord: (why, f) => cannotWin(why, f) && f.words.includes(f.advice),
  hadToWin: (why, f) =>
    f.turnsLeft === f.boards.length &&
    f.boards.flat().includes(f.advice) &&
    (f.boards.length > 1 ? !f.boards.flat().includes(f.guess) : cannotWin(why, f)),
  noTryForWin: (why, f) => cannotWin(why, f) && f.words.includes(f.advice),
  nothingNew: (_, f) => replies(f.guess, f.words) === 1,
  lessLikely: ({ used }, f) =>
    f.fits(f.guess) &&
    f.fits(f.advice) &&
    f.chanceOf(f.advice) > f.chanceOf(f.guess) &&
    used ===
      (!f.lists.otherViews &&
        f.lists.odds.knowledge.kind === "current" &&
        f.lists.past.includes(f.guess)),
  family: ({ pattern, words, probe, letters, fewer }, f) =>
    words.length > 2 &&
    `${words.toSorted()}` ===
      `${f.words.filter((word) => word.match(pattern.replaceAll("_", "."))).sort()}` &&
    probe === (f.grade >= 80 ? f.guess : f.advice) &&
    letters.length > Math.max(1, fewer.length) &&
    letters.every((letter) => probe.includes(letter) && tells(letter, words)) &&
    fewer.every((letter) => f.guess.includes(letter) && tells(letter, words)),
  greyLetters: ({ letters }, f) =>
    `${letters}` === `${f.greyIn(f.guess)}` && f.greyIn(f.advice).length < letters.length,
  samePlace: ({ letter, place }, f) =>
    f.guess[place - 1] === letter &&
    wasYellowAt(f.guess, place - 1, f) &&
    ![0, 1, 2, 3, 4].some((at) => wasYellowAt(f.advice, at, f)),
  leftOut: (why, f) =>
    /mustBeAt|mustContain$/.test(why.clue.code) && cannotWin(why, f) && f.fits(f.advice),
  doubledLetter: ({ letter, count }, f) =>
    copies(f.guess, letter) > 1 &&
    new Set(f.advice).size === 5 &&
    count === f.words.filter((word) => copies(word, letter) > 1).length &&
    count < f.words.length / 4,
  fewNewLetters: ({ letters }, f) =>
    `${letters}` === `${f.newIn(f.guess)}` && f.newIn(f.advice).length > letters.length + 1,
  commonerLetter: ({ played, advised }, f) =>
    f.newIn(f.guess).includes(played.letter) &&
    f.newIn(f.advice).includes(advised.letter) &&
    !f.advice.includes(played.letter) &&
    !f.guess.includes(advised.letter) &&
    played.count === f.having(played.letter) &&
    advised.count === f.having(advised.letter) &&
    advised.count >= 2 * played.count,
  lookAlikes: ({ words }, f) =>
    words.length > 1 &&
    words.every((word) => f.words.includes(word)) &&
    replies(f.guess, words) === 1 &&
    replies(f.advice, words) === words.length,
  easierFinish: (_, f) => f.regret > 0.1,
  goodGuess: ({ merit }, f) => f.grade >= 80 && isMerit(merit, f.guess, f),
  goodLastTry: (_, f) =>
    f.turnsLeft === 1 &&
    f.fits(f.guess) &&
    f.words.every((word) => f.chanceOf(word) <= 1.25 * f.chanceOf(f.guess)),
  letter({ played, advised }, { lists, earlier, secret, guess, advice }) {
    const shown = (word) => word.replace(RegExp(`[^_${earlier.join("")}]`, "g"), "_");
    const words = lists.answers.filter((word) => shown(word) === shown(secret));
    const share = (letter) => words.filter((word) => word.includes(letter)).length / words.length;
    return played === share(guess) && advised === share(advice) && advised >= played;
  },
};

const isPoor = ({ counts, grade }) => counts && grade < 80;
const LESSONS = {
  lostHere: (f, { result, secrets }) =>
    result === "lost" &&
    secrets.filter((secret) => ![...f.earlier, f.guess].includes(secret)).length >= f.turnsLeft,
  mistake: (f) => isPoor(f) && f.guess !== f.advice,
  gamble: (f, { secrets }) => isPoor(f) && f.guess !== f.advice && secrets.includes(f.guess),
  unlucky: (_, { result, turns }) => result === "lost" && !turns.some(isPoor),
  bestMove: (f, { turns }) => f.counts && !turns.some(isPoor),
  noChoice: (_, { turns }) => !turns.some(({ counts }) => counts),
};

test("every kind of reason and lesson is met, is true of its game, and is said plainly", () => {
  const met = new Set();
  const games = [...Array.from({ length: GAMES }, randomGame), ...SELDOM];
  for (const [number, played] of games.entries()) {
    const reviewed = review(played.game, played.lists, { anyWord: false });
    const { turns, lesson, secrets } = reviewed;
    const name = `${played.style} game ${number}, ${turns.map(({ guess }) => guess)} for ${secrets}`;
    turns.forEach((turn, index) => {
      const [{ why }, facts] = [turn, factsOf(played, reviewed, index)];
      const isTrue =
        REASONS[why.code](why, facts) && (!why.better || isMerit(why.better, turn.advice, facts));
      expect(isTrue, `${name}, turn ${index + 1}: ${JSON.stringify(why)}`).toBe(true);
      const { judgement } = describeTurn(english, turn, reviewed);
      expect(judgement).not.toMatch(/group|probe|%|\d\.\d|(^|\. )(It (?!was time)|Yours)/);
      expect(judgement).toContain(turn.guess.toUpperCase());
      met.add(why.code);
    });
    const facts = factsOf(played, reviewed, lesson.turn);
    expect(LESSONS[lesson.code](facts, reviewed), `${name}: ${lesson.code}`).toBe(true);
    met.add(lesson.code);
    const named = isPoor(facts) ? [facts.guess, facts.advice] : [facts.guess];
    for (const t of TRANSLATORS) {
      const said = describeLesson(t, reviewed);
      for (const word of named) expect(said, name).toContain(word.toUpperCase());
      expect(said).not.toMatch(/undefined|NaN|\d[.,]\d|[{}]/);
    }
    const isWellPlayed = ["unlucky", "bestMove"].includes(lesson.code);
    expect(describeLesson(english, reviewed).startsWith("Well played")).toBe(isWellPlayed);
  }
  expect(Object.keys({ ...REASONS, ...LESSONS }).filter((code) => !met.has(code))).toEqual([]);
}, 120_000);
