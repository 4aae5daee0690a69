import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { brokenRun, type Reported } from './result.ts';

const DEEPEST_SUITE = 32;

/** Reads one JUnit XML document, or several written one after another. */
export function parseJunit(text: string): Reported[] {
  return text
    .split(/(?=<\?xml [^<>]*\?>\s*<testsuite)/)
    .filter((document) => document.trim())
    .flatMap((document) => {
      try {
        const { root } = parseXml(document.trim());
        return root ? casesIn(root, []) : [];
      } catch (error) {
        return [brokenRun(`A JUnit report could not be read. ${error}`)];
      }
    });
}

const childrenOf = (element: XmlElement) => element.children.filter((child) => child instanceof XmlElement);

function casesIn(element: XmlElement, suites: string[]): Reported[] {
  const { name = '', classname = '', file = '' } = element.attributes;
  if (element.name !== 'testcase') {
    const path = element.name === 'testsuite' && name && suites.length < DEEPEST_SUITE ? [...suites, name] : suites;
    return childrenOf(element).flatMap((child) => casesIn(child, path));
  }

  const failure = childrenOf(element).find((child) => child.name === 'failure' || child.name === 'error');
  const skipped = childrenOf(element).some((child) => child.name === 'skipped');
  const status = skipped ? 'skipped' : failure ? 'failed' : 'passed';
  const summary = failure?.attributes.message;
  if (!file.endsWith('.py')) {
    const suite = [...new Set([...suites, classname])].filter(Boolean);
    return [{ file, suite, title: name || classname, status, message: summary || failure?.text }];
  }

  // pytest reports a module that it could not collect as a case with no class, and explains on lines marked E.
  if (!classname) return [{ file, suite: [], title: '', status, message: failure?.text.match(/^E .*/gm)?.join('\n') }];
  // `file` is where the function is written. An inherited test belongs to the module that `classname` starts with.
  const parts = classname.split('.');
  const own = file.slice(0, -'.py'.length).split(/[/.]/);
  const isOwn = own.every((part, index) => parts[index] === part);
  const depth = isOwn ? own.length : parts.findIndex((part) => /^[A-Z]/.test(part));
  const module = isOwn || depth < 1 ? file : `${parts.slice(0, depth).join('/')}.py`;
  return [{ file: module, suite: parts.slice(Math.max(depth, 0)), title: name, status, message: summary }];
}
