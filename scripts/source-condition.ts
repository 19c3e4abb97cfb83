import { defaultClientConditions, defaultServerConditions, type UserConfig } from "vite";

const CONDITION = "molehill-source";

/** Vite settings under which `import "molehill"` inside this repository means the source, not `dist`. */
export const resolveToSource = {
  resolve: { conditions: [CONDITION, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [CONDITION, ...defaultServerConditions] } },
} satisfies UserConfig;
