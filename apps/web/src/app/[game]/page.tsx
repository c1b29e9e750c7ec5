import { GAMES, type GameName } from "@wordie/core";
import type { Metadata } from "next";
import { GamePage } from "../../game/game-page.tsx";
import { t } from "../../platform/translator.ts";
import { HOME } from "../../site/routes.ts";

interface GameRoute {
  params: Promise<{ game: GameName }>;
}

export const dynamicParams = false;

export function generateStaticParams() {
  return GAMES.filter((game) => game !== HOME).map((game) => ({ game }));
}

export async function generateMetadata({ params }: GameRoute): Promise<Metadata> {
  const { title, description } = t.presets[(await params).game];
  return { title: title(), description: description() };
}

export default async function OtherGame({ params }: GameRoute) {
  return <GamePage name={(await params).game} />;
}
