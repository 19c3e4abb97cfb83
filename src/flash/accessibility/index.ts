export { AccessibilityProperties } from "./AccessibilityProperties.ts";
