// What GitHub allows in an artifact's name.

export const MAX_ARTIFACT_NAME = 256;

export const illegalCharacterIn = (name: string) => /["*:<>?\\/|\r\n]/.exec(name)?.[0];
