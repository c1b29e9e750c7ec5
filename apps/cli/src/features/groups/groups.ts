import { isDay, quoted } from "@wordie/core";
import { leagueGameNamed } from "@wordie/core/league";
import { groupsText, insightsText, listed } from "@wordie/messages";
import { terminalGroupsText } from "@wordie/messages/terminal";
import { qrCodeOf } from "@wordie/play/challenges";
import {
  type Group,
  GroupError,
  type Groups,
  invitationLink,
  oneNamed,
  problemsOf,
  readInvitation,
} from "@wordie/play/groups";
import { leagueTable, type TableChoice } from "@wordie/play/league";
import { addressForOthers } from "@wordie/play/server";
import { groupUpdates } from "../../platform/automatic-groups.ts";
import { CommandError, STATUS, warn, warnOfProblems, wrongUsage } from "../../platform/errors.ts";
import { type ServerFlags, serverFor } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/command-line.ts";
import { openInput, YES } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson, withProgress } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";
import { qrLines } from "../challenges/sharing.ts";
import { argumentAndChoice, printTable, readChat, tableJson } from "../league/league.ts";
import { openGroups } from "./device.ts";
import { dayLines, groupJson, puzzlesJson } from "./report.ts";

interface GroupFlags extends GlobalFlags, ServerFlags, TableChoice {
  group?: string;
  as?: string;
  from?: string;
  yes?: boolean;
  background?: boolean;
}

const prose = (...texts: string[]) => texts.flatMap((text) => paragraph(text, reportWidth()));

async function withId(groups: Groups, id: string): Promise<Group> {
  const group = (await groups.list()).find((one) => one.id === id);
  if (!group) throw new GroupError("removed");
  return group;
}

async function chosen(groups: Groups, name: string | undefined): Promise<Group> {
  const all = await groups.list();
  const [only, another] = all;
  if (!only) throw new CommandError("no-group", terminalGroupsText(t).none());
  if (name !== undefined) return oneNamed(t, all, name);
  if (!another) return only;
  const names = all.map((group) => quoted(group.name));
  throw wrongUsage(terminalGroupsText(t).which({ names: listed(t, names, "or") }));
}

/** The group that the flags name, brought up to date if its server can be reached. */
async function openChosen(name: string | undefined): Promise<[Groups, Group]> {
  const groups = openGroups();
  // Every group, so that one which was left while its server was away is told too.
  await groups.refresh();
  return [groups, await chosen(groups, name)];
}

async function openAsMaker({ group: name }: GroupFlags): Promise<[Groups, Group]> {
  const [groups, group] = await openChosen(name);
  if (!group.you.isMaker) throw new GroupError("not-maker");
  return [groups, group];
}

/** Only a person at a terminal is asked. */
async function confirmed(question: string, flags: GroupFlags, byDefault: boolean) {
  if (flags.yes || flags.json || !process.stdin.isTTY) return true;
  const input = openInput();
  const answer = await input.ask(`${question} ${byDefault ? "[Y/n]" : "[y/N]"} `);
  input.close();
  const isYes = answer === "" ? byDefault : YES.test(answer ?? "");
  if (!isYes) print(terminalGroupsText(t).unchanged());
  return isYes;
}

async function printInvitation(group: Group, flags: GroupFlags, said: string[], json = {}) {
  if (!group.invitation) throw new GroupError(group.failure ?? "not-maker");
  const reachable = await addressForOthers(group.server);
  const invite = invitationLink(reachable ?? group.server, group.invitation);
  if (flags.json) printJson({ ...groupJson(group), invite, ...json });
  else {
    const { value } = qrCodeOf(t, invite);
    const room = { columns: process.stdout.columns };
    const code =
      process.stdout.isTTY && value && qrLines(value.modules, paletteFor(flags).colour, room);
    print(
      ...(typeof code === "string" ? prose(code) : code || []),
      ...prose(...said, groupsText(t).invite()),
      ...["", invite, ""],
      ...prose(terminalGroupsText(t).howToJoin()),
    );
  }
  if (!reachable && !group.failure) warn(groupsText(t).onlyHere());
}

function historyLines({ chatNames }: Group, count: number): string[] {
  const names = chatNames.flatMap(({ name, member }) => (member ? [] : quoted(name)));
  const unlinked = names.length > 0 && terminalGroupsText(t).howToLink({ names: listed(t, names) });
  return [groupsText(t).historyAdded({ count }), ...(unlinked ? [unlinked] : [])];
}

export async function runNew(name: string, flags: GroupFlags): Promise<void> {
  const [groups, server] = [openGroups(), serverFor(flags)];
  const chat = flags.from === undefined ? undefined : await readChat(flags.from);
  const id = await groups.make(server, name, flags.as ?? "");
  if (chat) await groups.setHistory(id, chat.results);
  const [group, shares] = [await withId(groups, id), groupsText(t).shares()];
  const history = chat ? historyLines(group, chat.results.length) : [];
  const said = [terminalGroupsText(t).made({ name: quoted(group.name) }), shares, ...history];
  await printInvitation(group, flags, said, { shares });
  warnOfProblems([...(chat?.problems ?? []), ...problemsOf(t, group)]);
}

export async function runInvite(flags: GroupFlags): Promise<void> {
  const [, group] = await openAsMaker(flags);
  await printInvitation(group, flags, []);
  warnOfProblems(problemsOf(t, group));
}

export async function runJoin(link: string, flags: GroupFlags): Promise<void> {
  const [groups, invitation, text] = [openGroups(), readInvitation(link), groupsText(t)];
  const [server, shares] = [serverFor(flags, invitation.server), text.shares()];
  const [name, from] = invitation.names ?? [];
  const invited = name && from ? [text.invited({ group: quoted(name), from })] : [];
  if (!flags.json) print(...prose(...invited, shares));
  if (!(await confirmed(terminalGroupsText(t).join(), flags, true))) return;
  const group = await withId(groups, await groups.join(invitation, server, flags.as ?? ""));
  if (flags.json) printJson({ ...groupJson(group), shares });
  else print(...prose(terminalGroupsText(t).joined({ name: quoted(group.name) })));
  if (group.isNameTaken) warn(text.nameTaken({ name: quoted(group.you.name) }));
  warnOfProblems(problemsOf(t, group));
}

export async function runList(flags: GroupFlags): Promise<void> {
  const all = await openGroups().list();
  if (flags.json) return printJson({ groups: all.map(groupJson) });
  const lines = all.map(
    ({ name, members }) => `${name}: ${members.map((one) => one.name).join(", ")}`,
  );
  print(...prose(...(lines.length > 0 ? lines : [terminalGroupsText(t).none()])));
}

export async function runHistory(file: string, flags: GroupFlags): Promise<void> {
  const [groups, { id }] = await openAsMaker(flags);
  const { results, problems } = await readChat(file);
  await groups.setHistory(id, results);
  const group = await withId(groups, id);
  if (flags.json) printJson({ ...groupJson(group), results: results.length, problems });
  else print(...prose(...historyLines(group, results.length)));
  warnOfProblems(problems);
}

export async function runLink(typed: string, to: string | undefined, flags: GroupFlags) {
  const [groups, { id, chatNames, members }] = await openAsMaker(flags);
  if (chatNames.length === 0) throw wrongUsage(terminalGroupsText(t).noHistory());
  const { name } = oneNamed(t, chatNames, typed);
  const member = to === undefined ? undefined : oneNamed(t, members, to);
  await groups.link(id, name, member?.id ?? null);
  if (flags.json) return printJson(groupJson(await withId(groups, id)));
  const [text, values] = [terminalGroupsText(t), { name: quoted(name) }];
  print(...prose(member ? text.linked({ ...values, member: member.name }) : text.unlinked(values)));
}

export async function runRemove(typed: string, flags: GroupFlags): Promise<void> {
  const [groups, { id, members }] = await openAsMaker(flags);
  const member = oneNamed(t, members, typed);
  await groups.remove(id, member.id).catch((error) => {
    if (!(error instanceof GroupError)) throw error;
    throw new CommandError(error.code, `${t.say(error.coded)} ${groupsText(t).removeLater()}`);
  });
  const said = [groupsText(t).removed(member)];
  await printInvitation(await withId(groups, id), flags, said, { removed: member.name });
}

export async function runLeave(flags: GroupFlags): Promise<void> {
  const [groups, text] = [openGroups(), groupsText(t)];
  const { id, name, you } = await chosen(groups, flags.group);
  const values = { name: quoted(name), isMaker: you.isMaker };
  if (!flags.json) print(...prose(text.askToLeave(values)));
  if (!(await confirmed(terminalGroupsText(t).leave(), flags, false))) return;
  const told = await groups.leave(id);
  if (flags.json) printJson({ left: name, erased: you.isMaker, told });
  else print(...prose(told ? text.left(values) : text.leftLater(values)));
}

export async function runReview(typed: string, flags: GroupFlags): Promise<void> {
  const [, group] = await openChosen(flags.group);
  const { name } = oneNamed(t, group.members, typed);
  const theirs = group.results.filter((result) => result.name === name);
  const latest = theirs
    .map(({ day }) => day)
    .sort()
    .findLast((day) => day <= group.today);
  const day = typeof flags.day === "string" ? flags.day : (latest ?? group.today);
  if (!isDay(day)) throw wrongUsage(terminalGroupsText(t).badDay({ day: quoted(day) }));
  const found = group
    .puzzlesOn(day)
    .filter(({ game }) => flags.game === undefined || leagueGameNamed(flags.game, [game]))
    .flatMap((puzzle) =>
      puzzle.played.flatMap((one) => (one.name === name ? { ...puzzle, ...one } : [])),
    );
  const review = found.find((one) => one.review)?.review;
  if (review) return (await import("../review/review.ts")).printReview(review, flags, false);
  const locked = found.find(({ withholds, guesses }) => withholds && !guesses);
  if (!locked) throw new CommandError("no-game", terminalGroupsText(t).noGame({ name, day }));
  const { withheld, withheldWordle } = groupsText(t);
  throw new CommandError("unfinished", locked.game === "wordle" ? withheldWordle() : withheld());
}

function printGroup(group: Group, choice: TableChoice, flags: GroupFlags): void {
  const { results, today, members, failure, isOut } = group;
  const table = leagueTable(t, results, results.length > 0 ? choice : {}, today);
  const [day, problems] = [table.day ?? today, problemsOf(t, group)];
  const puzzles = group.puzzlesOn(day).filter(({ game }) => !choice.game || game === table.game);
  // An unreachable server leaves the table as last seen. Being shut out of it is a failure.
  if (isOut) process.exitCode = STATUS.failed;
  if (flags.json) {
    const error = isOut ? { code: failure, message: problems[0] } : undefined;
    const own = { puzzles: puzzlesJson(group, puzzles), failure: failure ?? null, error };
    printJson({ ...tableJson(table, problems), ...groupJson(group), ...own });
  } else {
    const palette = paletteFor(flags);
    print(
      ...prose(group.name).map(palette.bold),
      ...prose(members.map(({ name }) => name).join(", ")),
      "",
    );
    if (results.length === 0) print(...prose(groupsText(t).noResults()));
    else {
      printTable(table, flags);
      print(...dayLines(group, day, puzzles, palette, reportWidth()));
    }
  }
  warnOfProblems(problems);
}

export async function runGroup(given: string | undefined, flags: GroupFlags): Promise<void> {
  if (flags.background) {
    const all = openGroups();
    return groupUpdates.runWhileWanted(() => all.refresh().then(() => all.postGrades()));
  }
  const [name, choice] = argumentAndChoice(given ?? flags.group, flags);
  const [groups, { id }] = await openChosen(name);
  await withProgress((show) =>
    groups.postGrades(id, {
      onProgress: (done, total) => show(() => insightsText(t).grading({ done, total })),
    }),
  );
  printGroup(await withId(groups, id), choice, flags);
}
