import { GAMES, type GameName } from "@wordie/core";
import type { Metadata } from "next";
import { GamePage } from "../../features/game/game-page.tsx";
import { HOME } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";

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
