/** What `URLLoader.data` holds: a String, a ByteArray or URLVariables. */
export const URLLoaderDataFormat = { TEXT: "text", BINARY: "binary", VARIABLES: "variables" } as const;
export type URLLoaderDataFormat = (typeof URLLoaderDataFormat)[keyof typeof URLLoaderDataFormat];
