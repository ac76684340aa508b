export const THEMES = ["light", "dark"];

const STORAGE_KEY = "practiceTable.theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The user's choice, else the browser's. */
export function currentTheme(): string {
  return localStorage.getItem(STORAGE_KEY) ?? (prefersDark.matches ? "dark" : "light");
}

export function chooseTheme(theme: string): void {
  localStorage.setItem(STORAGE_KEY, theme);
  applyTheme();
}

/** Foundry marks the body for windows and `#interface` for the sidebar. */
export function applyTheme(): void {
  const frame = document.getElementById("interface");
  frame?.classList.add("themed");
  for (const theme of THEMES) {
    for (const element of [document.body, frame]) element?.classList.toggle(`theme-${theme}`, theme === currentTheme());
  }
}

prefersDark.addEventListener("change", applyTheme);
