"use client";

import { GAMES, readChallenge } from "@wordie/core";
import { codeIn } from "@wordie/core/deal";
import { nameOfGame } from "@wordie/messages";
import { siteChallengesText, siteFriendsText, siteModesText } from "@wordie/messages/site";
import { useEffect, useState } from "react";
import { HOME, hrefOf } from "../../platform/routes.ts";
import { siteServer } from "../../platform/server.ts";
import { languageHere } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Radios } from "../../ui/field.tsx";
import { LinkList } from "../../ui/link-list.tsx";
import type { TabProps } from "../../ui/mode-tab.ts";
import { useFragment, useIsRunning } from "../../ui/page-state.ts";
import { Columns, Panel } from "../../ui/panel.tsx";
import { ChallengeEntry, ChallengeMaker } from "../challenges/challenge-forms.tsx";
import { SetMaker } from "../challenges/set-maker.tsx";

/** Opens a challenge on its own game's page. What was pasted may be a whole link. */
const onStart: TabProps["onStart"] = ({ options }) => {
  const text = String(options?.challenge);
  location.assign(hrefOf(readChallenge(text).rules.game, { challenge: codeIn(text) }));
};

function ChallengePanel() {
  const [name, setName] = useState(HOME);
  return (
    <Panel title={siteFriendsText(t).challenge.name()}>
      <Radios
        label={siteChallengesText(t).maker.game()}
        hideLabel
        value={name}
        options={GAMES.map((game) => [game, nameOfGame(t, game)])}
        onChange={setName}
      />
      <ChallengeMaker name={name} language={languageHere()} onStart={onStart} />
    </Panel>
  );
}

function SetPanel() {
  return (
    <Panel title={siteFriendsText(t).set.name()}>
      <div>
        <SetMaker name={HOME} language={languageHere()} startsWithList onStart={onStart} />
      </div>
    </Panel>
  );
}

function FriendsHome() {
  if (!useIsRunning()) return null;
  const hasServer = !!siteServer();
  const text = siteFriendsText(t);
  const link = (href: string, { name, purpose }: Record<"name" | "purpose", () => string>) => ({
    href,
    name: name(),
    purpose: purpose(),
  });
  const [room, challenge] = [link(hrefOf("room"), text.room), link("#challenge", text.challenge)];
  const others = [
    link(hrefOf("group"), { ...text.group, name: t.sitePages.group.title }),
    link(hrefOf("league"), text.league),
    link("#set", text.set),
    link(hrefOf("scores"), { ...text.scores, name: siteChallengesText(t).page.title }),
  ];
  // Without a server, the first thing must be one that works.
  const first = hasServer ? room : challenge;
  return (
    <Columns
      first={
        <Panel title={first.name}>
          <p>{first.purpose}</p>
          <LinkButton variant="primary" href={first.href}>
            {hasServer ? text.room.action() : siteModesText(t).maker.title()}
          </LinkButton>
        </Panel>
      }
      second={<LinkList links={hasServer ? [challenge, ...others] : [...others, room]} />}
      third={
        <Panel>
          <ChallengeEntry name={HOME} onStart={onStart} />
        </Panel>
      }
    />
  );
}

export function FriendsPage() {
  const [challenge, set] = [useFragment("challenge"), useFragment("set")];
  const isHome = challenge === null && set === null;
  // The links that lead to a form are some way down the same page.
  useEffect(() => void (isHome || scrollTo(0, 0)), [isHome]);
  if (isHome) return <FriendsHome />;
  return (
    <Columns
      first={set === null ? <ChallengePanel /> : <SetPanel />}
      second={null}
      third={
        <LinkButton variant="quiet" href={hrefOf("friends")}>
          {siteFriendsText(t).back()}
        </LinkButton>
      }
    />
  );
}
