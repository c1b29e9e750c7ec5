import { sitePagesText } from "@wordie/messages";
import type { Metadata } from "next";
import { SolvePage } from "../../solve/solve-page.tsx";
import { Page } from "../../ui/page.tsx";

const { title, description, lead } = sitePagesText.solve;

export const generateMetadata = (): Metadata => ({ title: title(), description: description() });

export default function SolveRoute() {
  return (
    <Page title={title()} lead={lead()}>
      <SolvePage />
    </Page>
  );
}
