/** One page in the side menu of the lab or the house-rules editor. */
export interface PageLink {
  id: string;
  label: string;
  isCurrent: boolean;
  /** How many warnings or changed settings the page has. */
  count?: number;
  /** Whether the draft changes the page's figures. */
  isMoved?: boolean;
}

/** The `menu` of `fl-workshop-menu`: groups of links, each with an optional heading. */
export type PageMenu = { title?: string; links: PageLink[] }[];
