import { load } from "@wordie/messages/site-languages";
import { languages } from "../settings/language.ts";
import { Button } from "../ui/button.tsx";
import { acceptLanguage } from "./choose.ts";

/** A banner in the language that it offers, or nothing if that has no words for one. */
export async function offerOf(language: string) {
  const messages = await load(language);
  const [offer, accept, decline] = ["offer", "accept", "decline"].map((key) =>
    messages[`site-language.${key}`]?.(),
  );
  return (
    offer && (
      <div lang={language}>
        <p>{offer}</p>
        <Button variant="primary" onClick={() => acceptLanguage(language)}>
          {accept}
        </Button>
        <Button onClick={() => languages.set({ ...languages.get(), language: "en" })}>
          {decline}
        </Button>
      </div>
    )
  );
}
