// Errors and warnings.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>A call that failed, or a warning. The message begins with the file, line and column, if any.</summary>
    public sealed unsafe class MienException : Exception {
        internal MienException(Result code, string reason, string file = "", int line = 0, int column = 0)
            : base(file == "" ? reason : line == 0 ? $"{file}: {reason}" : $"{file}:{line}:{column}: {reason}") {
            Code = code;
            Reason = reason;
            File = file;
            Line = line;
            Column = column;
        }

        public Result Code { get; }
        /// <summary>The message without its place.</summary>
        public string Reason { get; }
        /// <summary>Empty where there is none.</summary>
        public string File { get; }
        /// <summary>From 1; 0 where there is none.</summary>
        public int Line { get; }
        public int Column { get; }

        internal static MienException From(mien_error* error) => new MienException(
            error->code, Utf8.Read(error->message), Utf8.Read(error->file), error->line, error->column);

        internal static void Check(Result result, mien_error* error = null) {
            if (result == Result.Ok) return;
            throw error != null && error->code == result ? From(error) : new MienException(result, result.Describe());
        }

        /// <summary>For what C must take on trust, such as the length of an array.</summary>
        internal static void Require(bool holds, string reason) {
            if (!holds) throw new MienException(Result.ErrorArgument, reason);
        }
    }
}
