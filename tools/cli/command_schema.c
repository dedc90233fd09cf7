/* mien schema: the format table as a JSON Schema (draft 7, which editors know best). */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"
#include "common/host.h"
#include "content/format.h"
#include "inspect.h"

enum { MOST_DEFINITIONS = 256 };

/* A format that others use is written once, under "definitions", and so may refer to itself. */
typedef struct schema {
    mn_writer json;
    const mn_format *definitions[MOST_DEFINITIONS];
    int definition_count;
} schema;

static const mn_format everywhere =
    MN_OBJECT(NULL, NULL, MN_ANY("$schema", "For editors."), MN_ANY("extras", "Your own data; Mien ignores it."),
              MN_BOOL("$replace", "Drops what this object inherited."),
              MN_STRING("$before", "Places this object ahead of that sibling."));

static void write_format(schema *out, const char *key, const mn_format *format, bool removable);

/* A member of an object is removable: null takes away what it inherited. */
static void write_types(mn_writer *json, const char *type, const char *other, bool removable) {
    mn_write_array(json, "type");
    mn_write_string(json, NULL, type);
    if (other) mn_write_string(json, NULL, other);
    if (removable) mn_write_string(json, NULL, "null");
    mn_write_end(json);
}

static void write_quantity(mn_writer *json, const mn_format *format, bool removable) {
    write_types(json, format->kind == MN_FORMAT_INTEGER ? "integer" : "number", "string", removable);
    mn_write_number(json, "minimum", format->low);
    mn_write_number(json, "maximum", format->high);
    mn_write_string(json, "pattern", "^ *[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)? *%? *$");
}

static void write_keywords(mn_writer *json, const mn_format *format, bool removable) {
    mn_write_array(json, "enum");
    for (const char *const *keyword = format->keywords; *keyword; keyword++) mn_write_string(json, NULL, *keyword);
    if (removable) mn_write_null(json, NULL);
    mn_write_end(json);
}

static void write_fields(schema *out, const mn_format *object) {
    MN_FORMAT_EACH(field, object) {
        if (field->kind == MN_FORMAT_INCLUDE)
            write_fields(out, field->children);
        else
            write_format(out, field->key, field, object != mn_inspect_format() || strcmp(field->key, "mien") != 0);
    }
}

static void write_members(schema *out, const mn_format *format, bool removable) {
    mn_writer *json = &out->json;
    write_types(json, "object", NULL, removable);
    mn_write_object(json, "properties");
    if (format->kind == MN_FORMAT_OBJECT) write_fields(out, format);
    write_fields(out, &everywhere);
    mn_write_end(json);
    if (format->kind == MN_FORMAT_OBJECT && !format->others) {
        mn_write_bool(json, "additionalProperties", false);
        return;
    }
    write_format(out, "additionalProperties", format->others ? format->others : format->children, true);
    mn_write_object(json, "propertyNames");
    mn_write_string(json, "pattern",
                    format->plain_names ? "^([^$.][^.]*|\\$(schema|replace|before))$"
                                        : "^([^$]|\\$(schema|replace|before)$)");
    mn_write_end(json);
}

static void write_items(schema *out, const mn_format *format, bool removable) {
    mn_writer *json = &out->json;
    const mn_format *item = format->children;
    write_types(json, "array", NULL, removable);
    if (format->low > 0) mn_write_number(json, "minItems", format->low);
    if (format->high < MN_MANY) mn_write_number(json, "maxItems", format->high);
    if (!item[1].kind) {
        write_format(out, "items", item, false);
        return;
    }
    mn_write_array(json, "items");
    for (; item[1].kind; item++) write_format(out, NULL, item, false);
    mn_write_end(json);
    write_format(out, "additionalItems", item, false);
}

static void write_reference(schema *out, const mn_format *used) {
    int index = 0;
    while (index < out->definition_count && out->definitions[index] != used) index++;
    if (index == MOST_DEFINITIONS)
        out->json.failed = true;
    else if (index == out->definition_count)
        out->definitions[out->definition_count++] = used;
    char reference[32];
    (void)snprintf(reference, sizeof reference, "#/definitions/%d", index);
    mn_write_object(&out->json, NULL);
    mn_write_string(&out->json, "$ref", reference);
    mn_write_end(&out->json);
}

static void write_choices(schema *out, const mn_format *format, bool removable) {
    mn_write_array(&out->json, "anyOf");
    if (format->kind == MN_FORMAT_USE)
        write_reference(out, format->children);
    else
        for (const mn_format *choice = format->children; choice->kind; choice++) write_format(out, NULL, choice, false);
    if (removable) {
        mn_write_object(&out->json, NULL);
        write_types(&out->json, "null", NULL, false);
        mn_write_end(&out->json);
    }
    mn_write_end(&out->json);
}

static void write_default(mn_writer *json, const char *key, const mn_format *format) {
    if (format->default_word) {
        mn_write_string(json, key, format->default_word);
    } else if (format->kind == MN_FORMAT_BOOL) {
        mn_write_bool(json, key, *format->default_numbers != 0);
    } else if (format->kind == MN_FORMAT_LIST) {
        mn_write_array(json, key);
        for (int i = 0; i < format->default_count; i++) mn_write_number(json, NULL, format->default_numbers[i]);
        mn_write_end(json);
    } else {
        mn_write_number(json, key, *format->default_numbers);
    }
}

/* The description ends with the default, since not every editor shows "default". */
static void write_description(mn_writer *json, const mn_format *format) {
    if (!format->default_word && !format->default_count) {
        if (format->doc) mn_write_string(json, "description", format->doc);
        return;
    }
    mn_writer value = {0};
    write_default(&value, NULL, format);
    char text[1024];
    int length = snprintf(text, sizeof text, "%s%sDefault %s.", format->doc ? format->doc : "", format->doc ? " " : "",
                          value.failed ? "" : value.text);
    json->failed |= value.failed || length >= (int)sizeof text;
    mn_writer_release(&value);
    mn_write_string(json, "description", text);
    write_default(json, "default", format);
}

static void write_rules(schema *out, const mn_format *format, bool removable) {
    write_description(&out->json, format);
    switch (format->kind) {
    case MN_FORMAT_NUMBER:
    case MN_FORMAT_INTEGER: write_quantity(&out->json, format, removable); break;
    case MN_FORMAT_BOOL: write_types(&out->json, "boolean", NULL, removable); break;
    case MN_FORMAT_STRING:
    case MN_FORMAT_PATH: write_types(&out->json, "string", NULL, removable); break;
    case MN_FORMAT_KEYWORD: write_keywords(&out->json, format, removable); break;
    case MN_FORMAT_OBJECT:
    case MN_FORMAT_MAP: write_members(out, format, removable); break;
    case MN_FORMAT_LIST:
    case MN_FORMAT_TUPLE: write_items(out, format, removable); break;
    case MN_FORMAT_EITHER:
    case MN_FORMAT_USE: write_choices(out, format, removable); break;
    default: break;
    }
}

static void write_format(schema *out, const char *key, const mn_format *format, bool removable) {
    mn_write_object(&out->json, key);
    write_rules(out, format, removable);
    mn_write_end(&out->json);
}

static void write_schema(schema *out) {
    mn_writer *json = &out->json;
    mn_write_object(json, NULL);
    mn_write_string(json, "$schema", "http://json-schema.org/draft-07/schema#");
    mn_write_string(json, "title", "Mien content");
    mn_write_bool(json, "allowComments", true);
    mn_write_bool(json, "allowTrailingCommas", true);
    mn_write_array(json, "required");
    mn_write_string(json, NULL, "mien");
    mn_write_end(json);
    write_rules(out, mn_inspect_format(), false);
    mn_write_object(json, "definitions");
    for (int index = 0; index < out->definition_count; index++) {
        char name[16];
        (void)snprintf(name, sizeof name, "%d", index);
        write_format(out, name, out->definitions[index], false);
    }
    mn_write_end(json);
    mn_write_end(json);
}

static int run_schema(const cli_call *call) {
    schema out = {.json = {.pretty_depth = 3}};
    write_schema(&out);
    const char *path = cli_text(call, "-o", NULL);
    if (!path || out.json.failed) return cli_print_json(&out.json);
    mien_error error;
    mien_result result = host_write_file(path, out.json.text, out.json.size, &error);
    mn_writer_release(&out.json);
    return result == MIEN_OK ? CLI_OK : cli_report(&error);
}

static const cli_option schema_options[] = {{"-o", "FILE", "Write it to this file"}, {NULL, NULL, NULL}};

const cli_command cli_schema = {
    "schema",       "",        "Print the JSON Schema of content files, for editors", "mien schema -o mien.schema.json",
    schema_options, run_schema};
