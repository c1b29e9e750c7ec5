/** The two ways into a group: making one, and an invitation. */
import { groupsText, inputError } from "@wordie/messages";
import { siteGroupsText } from "@wordie/messages/site";
import { type Invitation, readInvitation } from "@wordie/play/groups";
import { readServerUrl } from "@wordie/play/server";
import { type FormEvent, type ReactNode, useState } from "react";
import { siteServer } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { useAction } from "../../ui/use-action.tsx";
import { setPlayerName, usePlayerName } from "../challenges/players.tsx";
import { groups } from "./device.ts";
import styles from "./groups.module.css";

interface EntryFormProps {
  title: string;
  submit: string;
  /** Without one, the form asks. */
  server: string | undefined;
  enter(server: string, name: string): Promise<void>;
  onCancel?: (() => void) | undefined;
  children?: ReactNode;
}

const submitting = (act: () => void) => (event: FormEvent) => {
  event.preventDefault();
  act();
};

/** Nothing is sent until the player has been told what will be shared, and has pressed the button. */
function EntryForm({ title, submit, server, enter, onCancel, children }: EntryFormProps) {
  const { name } = usePlayerName();
  const [typed, setTyped] = useState("");
  const { run, isBusy, notice } = useAction();
  const text = siteGroupsText(t);
  async function send() {
    const address = server ?? readServerUrl(typed);
    if (!address) throw inputError("bad-option", siteGroupsText.coded("badServer"));
    await enter(address, name);
  }
  return (
    <Panel title={title}>
      <form className={styles.form} onSubmit={submitting(() => run(send))}>
        {children}
        <TextField
          label={text.yourName()}
          required
          autoCapitalize="words"
          value={name}
          onChange={({ target }) => setPlayerName(target.value)}
        />
        {!server && (
          <TextField
            label={text.server()}
            note={text.serverNote()}
            required
            inputMode="url"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <Note>{groupsText(t).shares()}</Note>
        <ButtonRow>
          <Button type="submit" variant="primary" aria-disabled={isBusy}>
            {submit}
          </Button>
          {onCancel && <Button onClick={onCancel}>{t.site.cancel()}</Button>}
        </ButtonRow>
      </form>
      {notice}
    </Panel>
  );
}

interface EntranceProps {
  onEnter(id: string): Promise<void>;
  onCancel?: (() => void) | undefined;
}

export function JoinForm({
  invitation,
  onEnter,
  onCancel,
}: EntranceProps & { invitation: Invitation }) {
  const [group, from] = invitation.names ?? [];
  return (
    <EntryForm
      title={group && from ? groupsText(t).invited({ group, from }) : siteGroupsText(t).joinTitle()}
      submit={siteGroupsText(t).join()}
      server={invitation.server ?? siteServer()}
      enter={async (server, name) => onEnter(await groups.join(invitation, server, name))}
      onCancel={onCancel}
    />
  );
}

export function Entrance({
  onInvitation,
  onEnter,
  onCancel,
}: EntranceProps & { onInvitation(invitation: Invitation): void }) {
  const [[group, setGroup], [link, setLink]] = [useState(""), useState("")];
  const { run, notice } = useAction();
  const text = siteGroupsText(t);
  const open = () => run(async () => onInvitation(readInvitation(link)));
  return (
    <>
      <EntryForm
        title={text.makeTitle()}
        submit={text.make()}
        server={siteServer()}
        enter={async (server, name) => onEnter(await groups.make(server, group, name))}
        onCancel={onCancel}
      >
        <TextField
          label={text.groupName()}
          required
          autoCapitalize="sentences"
          value={group}
          onChange={({ target }) => setGroup(target.value)}
        />
      </EntryForm>
      <Panel title={text.joinTitle()}>
        <form onSubmit={submitting(open)}>
          <TextField
            label={text.pasteLink()}
            required
            value={link}
            onChange={({ target }) => setLink(target.value)}
            action={<Button type="submit">{text.open()}</Button>}
          />
        </form>
        {notice}
      </Panel>
    </>
  );
}
