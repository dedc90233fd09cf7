// The typed classes against the headers: these fail when the C API gains something that they lack.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { layouts } from 'mien';
import ts from 'typescript';

import { project } from './support.js';

function filesIn(folder, pattern) {
  return readdirSync(project(folder), { recursive: true })
    .filter((path) => pattern.test(path) && !path.startsWith('generated'))
    .map((path) => ts.createSourceFile(path, readFileSync(project(`${folder}/${path}`), 'utf8'), 'ES2022', true));
}

function* nodesOf(node) {
  yield node;
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* nodesOf(child);
}

const nodes = filesIn('bindings/js/src', /\.ts$/).flatMap((file) => [...nodesOf(file)]);
const identifiers = new Set(nodes.filter(ts.isIdentifier).map(({ text }) => text));
const strings = new Set(nodes.filter(ts.isStringLiteral).map(({ text }) => text));
const headers = readdirSync(project('include/mien')).map((name) =>
  readFileSync(project(`include/mien/${name}`))).join('');

/** JavaScript has its own way to do these. */
const NEEDLESS_CALLS = [
  /_load_memory$/, // A source may be bytes.
  /^mien_actor_(set_)?user_data$/, // An Actor has userData.
];
const NEEDLESS_FIELDS = [
  /\.(struct_size|user|\w+_user|allocator)$/, /^mien_allocator\./, /^mien_files\.release$/,
  /^mien_world_desc\.(parallel_for|worker_count)$/, // The module has one thread.
  /^mien_matrix\.m$/, // Matrices are typed arrays.
];

test('the typed classes make every public call', () => {
  const calls = [...headers.matchAll(/^MIEN_API [^(]*?(\w+)\(/gm)].map((found) => found[1]);
  const made = (call) => identifiers.has(call) || call.endsWith('_init') && strings.has(call.replace(/_init$/, ''));
  assert.ok(calls.length > 200 && !made('mien_actor_fly'));
  assert.deepEqual(calls.filter((call) => !made(call) && !NEEDLESS_CALLS.some((each) => each.test(call))), []);
});

test('the typed classes name every field of every struct', () => {
  const fields = Object.entries(layouts).flatMap(([struct, { fields }]) => Object.keys(fields)
    .filter((field) => !identifiers.has(field) && !strings.has(field)).map((field) => `${struct}.${field}`));
  assert.deepEqual(fields.filter((field) => !NEEDLESS_FIELDS.some((each) => each.test(field))), []);
});

test('every class, function, type and member of a class has a doc comment', () => {
  const declared = filesIn('bindings/js/dist', /\.d\.ts$/).flatMap((file) => file.statements)
    .filter((each) => each.name && each.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
    .flatMap((each) => [each, ...ts.isClassDeclaration(each) ? each.members : []])
    .filter((each) => each.name && !ts.isPrivateIdentifier(each.name) && !ts.isSetAccessor(each));
  assert.ok(declared.length > 300);
  assert.deepEqual(declared.filter(({ jsDoc }) => !jsDoc).map(({ name }) => name.text), []);
});
