import type { Options } from "@wordie/core";
import { LAYOUTS, type RuleOption } from "@wordie/core/rules";
import { nameOfGame, optionWording } from "@wordie/messages";
import { siteMenuText } from "@wordie/messages/site";
import { remember } from "@wordie/play/settings";
import { HOME } from "../../platform/routes.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { useStored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { Select, Switch } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { appearance } from "./appearance.ts";
import { gameOnScreen } from "./game-on-screen.ts";

const WORDLE_TURNS = 6;

/** Hard mode and six turns, for the word game on screen or else for the site's first. */
export function GameSettings() {
  const text = siteMenuText(t);
  const shown = gameOnScreen.current?.game;
  const game = shown?.view.kind === "words" ? shown : undefined;
  const name = game?.rules.game ?? HOME;
  const liked = useStored(preferences[name]);
  function change(some: Options) {
    preferences[name].set(remember(liked, some, Object.keys(some) as RuleOption[]));
    gameOnScreen.current?.takePreferences();
  }
  const why = game?.begun ? "begun" : game?.source.kind === "challenge" && "challenge";
  return (
    <>
      <h3 translate="no">{nameOfGame(t, name)}</h3>
      {why && !game?.finished && <Notice>{text.keepsRules({ why })}</Notice>}
      <Switch
        label={optionWording(t, "hard").label()}
        note={text.hardNote()}
        checked={!!(liked.hard || liked.strict)}
        onChange={(on) => change({ hard: on || undefined, strict: undefined })}
      />
      {name === HOME && (
        <Switch
          label={text.sixTurns()}
          note={text.sixTurnsNote()}
          checked={liked.turns === WORDLE_TURNS}
          onChange={(on) => change({ turns: on ? WORDLE_TURNS : undefined })}
        />
      )}
    </>
  );
}

export function LayoutField() {
  const text = siteMenuText(t);
  const look = useStored(appearance);
  const layouts = LAYOUTS.map(
    (layout) =>
      [layout, layout === "alphabetical" ? text.alphabetical() : layout.toUpperCase()] as const,
  );
  return (
    <Select
      label={text.keyboard()}
      value={look.layout}
      options={[[undefined, text.usualLayout()], ...layouts]}
      onChange={(layout) => appearance.set({ ...look, layout })}
    />
  );
}
