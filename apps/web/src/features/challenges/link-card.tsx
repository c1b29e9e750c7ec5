import type { GameName } from "@wordie/core";
import { siteChallengesText, siteModesText } from "@wordie/messages/site";
import { describeLongLink, qrCodeOf } from "@wordie/play/challenges";
import { type ReactNode, useMemo, useState } from "react";
import { linkTo } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Button, ButtonRow, LinkButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { InView, Notice } from "../../ui/notice.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import styles from "./challenges.module.css";

/** The button that made the challenge has just left the page. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function QrCode({ link, alt }: { link: string; alt: string }) {
  const { value, problem } = useMemo(() => qrCodeOf(t, link), [link]);
  if (!value) return <Notice problem>{problem}</Notice>;
  const picture = `data:image/svg+xml,${encodeURIComponent(value.svg)}`;
  return (
    <div className={styles.qr}>
      <img
        src={picture}
        alt={alt}
        onLoad={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}
      />
      <LinkButton href={picture} download="wordie-qr.svg">
        {siteChallengesText(t).qr.save()}
      </LinkButton>
    </div>
  );
}

interface LinkCardProps {
  game: GameName;
  code: string;
  onPlay?(): void;
  /** What is worth saying of it first. */
  children?: ReactNode;
}

/** A challenge that has been made, with every way to send it. */
export function LinkCard({ game, code, onPlay, children }: LinkCardProps) {
  const { share, copy, copied, fallback } = useSharing();
  const [showsQr, setShowsQr] = useState(false);
  const link = linkTo(game, code);
  const tooLong = useMemo(() => describeLongLink(t, link), [link]);
  return (
    <section
      className={styles.made}
      aria-label={siteModesText(t).maker.made()}
      tabIndex={-1}
      ref={takeFocus}
    >
      {children}
      {tooLong && <Notice problem>{tooLong}</Notice>}
      <TextField
        label={siteModesText(t).maker.link()}
        readOnly
        value={link}
        onFocus={(e) => e.target.select()}
      />
      <p className={styles.code}>
        <small>{siteModesText(t).maker.code()}</small> <code translate="no">{code}</code>
      </p>
      <ButtonRow>
        <Button variant="primary" onClick={() => share(link)}>
          {copied === link ? siteModesText(t).maker.linkCopied() : siteModesText(t).maker.share()}
        </Button>
        <Button onClick={() => copy(code)}>
          {copied === code ? siteModesText(t).maker.codeCopied() : siteModesText(t).maker.copy()}
        </Button>
        <Button aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
          {siteChallengesText(t).qr.show()}
        </Button>
        {onPlay && <Button onClick={onPlay}>{siteModesText(t).maker.play()}</Button>}
      </ButtonRow>
      {showsQr && (
        <InView>
          <QrCode link={link} alt={siteChallengesText(t).qr.alt()} />
        </InView>
      )}
      {fallback}
    </section>
  );
}
