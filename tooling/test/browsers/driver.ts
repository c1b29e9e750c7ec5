/** The little that the suite needs of a browser. Keys and clicks are real input events. */
export interface Driver {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** A line break is Enter. */
  type(text: string): Promise<void>;
  paste(): Promise<void>;
  click(xpath: string): Promise<void>;
  /** Gives a file to the page's file input. */
  choose(file: string): Promise<void>;
  close(): Promise<void>;
}

export interface BrowserLaunch {
  /** A folder for everything that the browser writes. */
  home: string;
  /** The loopback port of the proxy that gets every request for another host. */
  proxyPort: number;
}
