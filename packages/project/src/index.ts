export { commandsFor, commandsIn } from './commands.ts';
export { type Files, filesAt } from './files.ts';
export { manifestsOf, readsOnlyManifests } from './manifests.ts';
export { type PackageManager, packageManagerAt } from './node.ts';
export { readProjectFile } from './project-file.ts';
export { resolveSettings } from './settings.ts';
