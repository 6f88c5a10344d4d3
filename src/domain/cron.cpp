#include "domain/cron.h"

#include <QMap>
#include <QRegularExpression>

namespace cadre {

namespace {

constexpr qint64 cronMinute = 60'000;
constexpr qint64 cronDay = cronMinute * 60 * 24;
constexpr QDate cronEpoch = QDate::fromJulianDay(2'440'588);
// 29 February can take this long to fall on a given weekday.
constexpr int mostDaysUntilDue = 41 * 366;

struct CronField {
    QString label;
    int lowest = 0;
    int highest = 0;
    QStringList names; // from `lowest` on
};

Result<int> cronValue(const CronField &field, const QString &word)
{
    const qsizetype named = field.names.indexOf(word);
    const int value = named >= 0 ? field.lowest + static_cast<int>(named) : word.toInt();
    if ((named < 0 && !word.front().isDigit()) || value < field.lowest || value > field.highest)
        return fail(Tr::tr("The %1 must be from %2 to %3, not \"%4\".")
                        .arg(field.label, QString::number(field.lowest), QString::number(field.highest), word));
    return value;
}

Result<std::bitset<64>> cronValues(const CronField &field, const QString &text)
{
    static const QRegularExpression shape(
        uR"(\A(?:\*|([0-9]{1,4}|[a-z]{3})(?:-([0-9]{1,4}|[a-z]{3}))?)(?:/([0-9]{1,4}))?\z)"_s);
    std::bitset<64> values;
    for (const QString &part : text.split(u',')) {
        const QRegularExpressionMatch match = shape.match(part);
        if (!match.hasMatch())
            return fail(Tr::tr("The %1 cannot be \"%2\".").arg(field.label, part.left(40)));
        const bool stepped = match.hasCaptured(3);
        const int step = stepped ? match.captured(3).toInt() : 1;
        if (step < 1 || step > field.highest)
            return fail(Tr::tr("The %1's step must be from 1 to %2.").arg(field.label).arg(field.highest));
        const int first = match.hasCaptured(1) ? TRY(cronValue(field, match.captured(1))) : field.lowest;
        int last = match.hasCaptured(1) && !stepped ? first : field.highest;
        if (match.hasCaptured(2))
            last = match.captured(2) == u"sun" && first > 0 && field.highest == 7
                       ? 7
                       : TRY(cronValue(field, match.captured(2)));
        if (last < first)
            return fail(Tr::tr("The %1's range \"%2\" runs backwards.").arg(field.label, part));
        for (int value = first; value <= last; value += step)
            values.set(value);
    }
    return values;
}

QDateTime instantAt(qint64 time)
{
    return QDateTime::fromMSecsSinceEpoch(time, QTimeZone::utc());
}

qint64 offsetAt(const QTimeZone &zone, qint64 time)
{
    return zone.offsetFromUtc(instantAt(time)) * qint64(1000);
}

} // namespace

Result<Cron> Cron::parse(const QString &text)
{
    static const QMap<QString, QString> shorthands{
        {"@hourly", "0 * * * *"},  {"@daily", "0 0 * * *"},  {"@midnight", "0 0 * * *"}, {"@weekly", "0 0 * * 0"},
        {"@monthly", "0 0 1 * *"}, {"@yearly", "0 0 1 1 *"}, {"@annually", "0 0 1 1 *"}};
    constexpr qsizetype longest = 1000;
    const QString written = text.simplified().toLower();
    const QStringList words = shorthands.value(written, written).split(u' ');
    if (written.size() > longest)
        return fail(Tr::tr("A schedule may have %1 characters.").arg(longest));
    if (words.size() != 5)
        return fail(Tr::tr("A schedule has five fields: minute, hour, day, month and weekday."));

    Cron cron;
    cron.m_minutes = TRY(cronValues({Tr::tr("minute"), 0, 59}, words[0]));
    cron.m_hours = TRY(cronValues({Tr::tr("hour"), 0, 23}, words[1]));
    cron.m_days = TRY(cronValues({Tr::tr("day"), 1, 31}, words[2]));
    cron.m_months = TRY(cronValues(
        {Tr::tr("month"), 1, 12, u"jan feb mar apr may jun jul aug sep oct nov dec"_s.split(u' ')}, words[3]));
    cron.m_weekdays =
        TRY(cronValues({Tr::tr("weekday"), 0, 7, u"sun mon tue wed thu fri sat"_s.split(u' ')}, words[4]));
    cron.m_weekdays[0] = cron.m_weekdays[0] || cron.m_weekdays[7];
    cron.m_anyHour = words[1].startsWith(u'*');
    cron.m_eitherDay = !words[2].startsWith(u'*') && !words[4].startsWith(u'*');
    for (int day = 0; day < mostDaysUntilDue; ++day) {
        if (cron.isDueOn(cronEpoch.addDays(day)))
            return cron;
    }
    return fail(Tr::tr("None of those months has such a day, so it would never be due."));
}

std::optional<qint64> Cron::nextAfter(qint64 after, const QTimeZone &zone) const
{
    // Clocks that go back at midnight make two days overlap, so it looks at one more day on each side.
    QDate day = cronEpoch.addDays(((after + offsetAt(zone, after)) / cronDay) - 1);
    std::optional<qint64> next;
    for (int daysLeft = mostDaysUntilDue; daysLeft > 0; --daysLeft, day = day.addDays(1)) {
        for (const qint64 time : timesOn(day, zone)) {
            if (time > after && (!next || time < *next))
                next = time;
        }
        if (next)
            daysLeft = std::min(daysLeft, 2);
    }
    return next;
}

bool Cron::isDueOn(QDate day) const
{
    const bool byDay = m_days[day.day()];
    const bool byWeekday = m_weekdays[day.dayOfWeek() % 7];
    return m_months[day.month()] && (m_eitherDay ? byDay || byWeekday : byDay && byWeekday);
}

QList<qint64> Cron::timesOn(QDate day, const QTimeZone &zone) const
{
    if (!isDueOn(day))
        return {};
    const qint64 midnight = cronEpoch.daysTo(day) * cronDay;
    const qint64 early = offsetAt(zone, midnight - cronDay);
    const qint64 late = offsetAt(zone, midnight + (2 * cronDay));
    const qint64 change = early == late ? std::numeric_limits<qint64>::max()
                                        : zone.nextTransition(instantAt(midnight - cronDay)).atUtc.toMSecsSinceEpoch();
    QList<qint64> times;
    for (int minute = 0; minute < 24 * 60; ++minute) {
        if (!m_hours[minute / 60] || !m_minutes[minute % 60])
            continue;
        const qint64 onTheWall = midnight + (minute * cronMinute);
        const bool comesEarly = onTheWall - early < change;
        const bool comesLate = onTheWall - late >= change;
        if (comesEarly)
            times << onTheWall - early;
        if (comesLate && (m_anyHour || !comesEarly))
            times << onTheWall - late;
        if (!comesEarly && !comesLate && !m_anyHour)
            times << change;
    }
    return times;
}

} // namespace cadre
