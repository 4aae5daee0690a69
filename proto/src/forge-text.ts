/** A forge acts on words in titles, descriptions and commit messages. These keep them as words, and looking the same. */

const WORD_JOINER = '\u2060';

/** The keywords of GitHub, GitLab and Gitea, before a word that could name an issue. GitLab heeds them even in code. */
const CLOSING =
  /(?<![a-z])(?:clos|fix|resolv|implement|reopen)(?:e[sd]?|s|ing)?(?=:?\s+(?:issues?\s+)?\S*[#!:/-]\d|(?::\S{0,200})?#\d)/gi;
const MENTION = /(?<![a-z0-9])@(?=[\w.])/gi;
const SKIPPING_CI = /\[(?:(?:skip|no)[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip)\]/gi;

const broken = (word: string) => `${word.slice(0, 1)}${WORD_JOINER}${word.slice(1)}`;

/** For text in which others' words are already in code, where an `@` mentions nobody. */
export const closingNothing = (text: string): string => text.replace(CLOSING, broken);

/** For text with no markup: it mentions nobody, closes no issue, and skips none of the forge's checks. */
export const inertOnForge = (text: string): string =>
  closingNothing(text).replace(MENTION, broken).replace(SKIPPING_CI, broken);
