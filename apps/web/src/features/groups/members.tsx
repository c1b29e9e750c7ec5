/** Who is in a group, and what its maker can do: invite, remove, and bring a chat's history. */
import { groupsText, leagueText } from "@wordie/messages";
import { siteChallengesText, siteGroupsText, siteModesText } from "@wordie/messages/site";
import { type Group, GroupError, type GroupMember, invitationLink } from "@wordie/play/groups";
import { addressForOthers } from "@wordie/play/server";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Confirm, type Question } from "../../ui/confirm.tsx";
import { Select, TextField } from "../../ui/field.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { useAction } from "../../ui/use-action.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { QrCode } from "../challenges/link-card.tsx";
import { FileButton } from "../results/import-controls.tsx";
import { groups } from "./device.ts";
import styles from "./groups.module.css";

interface GroupProps {
  group: Group;
  /** Draws the groups again, as they now are. */
  reload(): Promise<void>;
}

export function InvitationPanel({ group: { server, invitation } }: { group: Group }) {
  const { share, copied, fallback } = useSharing();
  const [showsQr, setShowsQr] = useState(false);
  const found = useLoaded(server, async () => ({ address: await addressForOthers(server) }));
  if (!invitation || !found) return null;
  const link = invitationLink(found.address ?? server, invitation);
  const { maker } = siteModesText(t);
  return (
    <Panel title={siteGroupsText(t).invitation()}>
      <TextField
        label={siteGroupsText(t).link()}
        note={groupsText(t).invite()}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      {!found.address && <Note>{groupsText(t).onlyHere()}</Note>}
      <ButtonRow>
        <Button variant="primary" onClick={() => share(link)}>
          {copied === link ? maker.linkCopied() : maker.share()}
        </Button>
        <Button aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
          {siteChallengesText(t).qr.show()}
        </Button>
      </ButtonRow>
      {showsQr && (
        <InView>
          <QrCode link={link} alt={siteGroupsText(t).qr()} />
        </InView>
      )}
      {fallback}
    </Panel>
  );
}

export function MembersPanel({
  group,
  reload,
  onLeft,
}: GroupProps & { onLeft(said: string): Promise<void> }) {
  const { run, notice } = useAction();
  const [question, ask] = useState<Question>();
  const { id, name, you, members } = group;
  const [text, common] = [siteGroupsText(t), groupsText(t)];
  const values = { name, isMaker: you.isMaker };

  async function remove(member: GroupMember): Promise<string> {
    try {
      await groups.remove(id, member.id);
      return common.removed(member);
    } catch (error) {
      if (error instanceof GroupError) return `${t.say(error.coded)} ${common.removeLater()}`;
      throw error;
    } finally {
      await reload();
    }
  }
  const leave = async () =>
    onLeft((await groups.leave(id)) ? common.left(values) : common.leftLater(values));
  const leaving = you.isMaker ? text.erase() : text.leave();

  return (
    <Panel title={text.members()}>
      <ul className={styles.members}>
        {members.map((member) => (
          <li key={member.id}>
            <span>
              <b translate="no" dir="auto">
                {member.name}
              </b>{" "}
              {member.isYou && <small>{text.you()}</small>}
            </span>
            {you.isMaker && !member.isYou && (
              <Button
                aria-label={text.removeOne(member)}
                onClick={() =>
                  ask({
                    title: text.removeOne(member),
                    action: text.remove(),
                    warning: text.askToRemove(member),
                    onConfirm: () => run(() => remove(member)),
                  })
                }
              >
                {text.remove()}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {group.isNameTaken && <Notice>{common.nameTaken(you)}</Notice>}
      {notice}
      <Button
        onClick={() =>
          ask({
            title: leaving,
            action: leaving,
            warning: common.askToLeave(values),
            onConfirm: () => run(leave),
          })
        }
      >
        {leaving}
      </Button>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
    </Panel>
  );
}

export function HistoryPanel({ group: { id, chatNames, members }, reload }: GroupProps) {
  const { run, isBusy, notice } = useAction();
  const linking = useAction();
  const text = siteGroupsText(t);
  async function bring(file: Blob): Promise<string> {
    const { chatOf, leagueResultsIn } = await import("../results/read-history.ts");
    const { results, problems } = leagueResultsIn(t, await chatOf(file));
    await groups.setHistory(id, results);
    await reload();
    return [groupsText(t).historyAdded({ count: results.length }), ...problems].join(" ");
  }
  const options = [
    ["", text.ownRow()] as const,
    ...members.map((one) => [one.id, one.name] as const),
  ];
  return (
    <Panel title={text.history()}>
      <Note>{chatNames.length > 0 ? text.whoIsWho() : text.historyNote()}</Note>
      {chatNames.map(({ name, member }) => (
        <Select
          key={name}
          label={name}
          value={member?.id ?? ""}
          options={options}
          onChange={(to) => linking.run(() => groups.link(id, name, to || null).then(reload))}
        />
      ))}
      {linking.notice}
      <FileButton aria-disabled={isBusy} onChoose={(file) => run(() => bring(file))}>
        {chatNames.length > 0 ? text.replaceHistory() : leagueText(t).site.choose()}
      </FileButton>
      {notice}
    </Panel>
  );
}
