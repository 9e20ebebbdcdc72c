/** The illustrations of events and regular cards. They are one lazy chunk: see `useIllustrations`. */
export { SCENES } from './scenes/scenes.ts';
export { GenericScene } from './scenes/space.tsx';
export { VIGNETTES } from './vignettes/vignettes.ts';
