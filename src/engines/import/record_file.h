#pragma once

#include "domain/result.h"
#include "engines/line_splitter.h"
#include "system/record_value.h"

#include <QFile>

namespace cadre {

// Of an ISO 8601 string, in milliseconds since the epoch; 0 for anything else.
qint64 timeOfText(const RecordValue &text);

// The JSON objects of a file that has one on each line, or is one. It is only read, a part at a time.
class RecordFile
{
public:
    struct Record {
        RecordValue fields;
        qint64 time = 0; // 0 when it has none
    };

    explicit RecordFile(const QString &path);

    // Valid until the next pop, and null at the end of the file. Damaged lines are passed over.
    const Record *peek();
    void pop();
    bool isAtStart() const { return m_atStart; }

    QString path() const { return m_file.fileName(); }
    Result<> status() const;
    const QList<qint64> &damagedLines() const { return m_damaged; } // from 1
    bool endsTorn() const { return m_torn; }

private:
    bool take(const QByteArray &text);
    bool hasLine();

    QFile m_file;
    LineSplitter m_splitter;
    QByteArrayList m_lines;
    RecordParser m_parser;
    Record m_record;
    qint64 m_linesTaken = 0;
    QList<qint64> m_damaged;
    bool m_atStart = true;
    bool m_ended = false;
    bool m_lacksLineEnd = false;
    bool m_inLongLine = false;
    bool m_torn = false;
    bool m_tooLarge = false;
};

} // namespace cadre
