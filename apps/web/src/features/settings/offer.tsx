import { loadTranslator } from "@wordie/messages/site";
import { languages } from "../../platform/language.ts";
import { Button } from "../../ui/button.tsx";
import { acceptLanguage } from "./choose.ts";

/** A banner in the language that it offers. */
export async function offerOf(language: string) {
  const { offer, accept, decline } = (await loadTranslator(language)).siteLanguage;
  return (
    <div lang={language}>
      <p>{offer()}</p>
      <Button variant="primary" onClick={() => acceptLanguage(language)}>
        {accept()}
      </Button>
      <Button onClick={() => languages.set({ ...languages.get(), language: "en" })}>
        {decline()}
      </Button>
    </div>
  );
}
