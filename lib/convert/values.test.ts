import { expect, test } from 'vitest';
import { readPriority } from '../aegis/priority';
import { listPeople } from './people';
import { readDateTime, readDecisionStatus, readDuration, readTaskStatus } from './values';

test.each([
  ['In Progress', '[~]'],
  ['in_progress', '[~]'],
  ['✅ Done (May)', '[x]'],
  ['TODO', '[ ]'],
  ['not started', '[ ]'],
  ['On hold', '[!]'],
  ['pending review', '[?]'],
  ["won't fix", '[-]'],
  ['not done', undefined],
  ['~~done~~ active', '[~]'],
  ['Blocked (no permit)', '[!]'],
  ['Done, but reopened', undefined],
  ['Done?', undefined],
  ['Not Started / In Progress / Completed', undefined],
  ['newish', undefined],
])('the task status %j is %s', (text, marker) => expect(readTaskStatus(text)).toBe(marker));

test.each([
  ['Decided', 'accepted'],
  ['implemented', 'accepted'],
  ['under review', 'proposed'],
  ['Superseded by ADR-4', 'superseded'],
  ['deprecated', 'superseded'],
  ['~~Accepted~~ Superseded', 'superseded'],
  ['Accepted (no changes)', 'accepted'],
  ['Rejected: not needed', 'rejected'],
  ['~~Accepted~~', undefined],
  ['Accepted, then reverted in March', undefined],
  ['Approved? Not yet', undefined],
  ['Implemented: no', undefined],
  ['Proposed → Accepted', undefined],
  ['not accepted', undefined],
])('the decision status %j is %s', (text, status) => expect(readDecisionStatus(text)).toBe(status));

test.each([
  ['4h', '4h'],
  ['2 Days', '2d'],
  ['1.5\u00A0hours', '1.5h'],
  ['1h 30m', '90m'],
  ['2 hours and 15 minutes', '135m'],
  ['about 4-6 weeks', '6w'],
  ['2h to 4h', '4h'],
  ['~3 months', '90d'],
  ['2 days (with tests)', '2d'],
  ['5', undefined],
  ['1,5 hours', undefined],
  ['3 points', undefined],
  ['2 days each', undefined],
  ['', undefined],
])('the duration %j is %s', (text, duration) => expect(readDuration(text)).toBe(duration));

test.each([
  ['2030-05-06T07:08:09-05:00', '2030-05-06T07:08:09-05:00'],
  ['2030-05-06 07:08:09', '2030-05-06T07:08:09Z'],
  ['October 6, 2030', '2030-10-06T00:00:00Z'],
  ['6 Oct 2030', '2030-10-06T00:00:00Z'],
  ['December 2030', '2030-12-01T00:00:00Z'],
  ['Summer 2030', undefined],
  ['February 30, 2030', undefined],
  ['Week 6, 2030', undefined],
  ['6/10/2030', undefined],
])('the date %j is %s', (text, date) => expect(readDateTime(text)).toBe(date));

test.each([
  ['~~high~~ low', 'low'],
  ['Low (was High)', 'low'],
  ['P0 (Critical)', 'critical'],
  ['High - critical for the launch', 'high'],
  ['not urgent', undefined],
  ['urgent: no', undefined],
  ['high|medium|low', undefined],
  ['high, now low', undefined],
])('the priority %j is %s', (text, priority) => expect(readPriority(text)).toBe(priority));

test.each([
  ['Chef, Miller and Night Baker', ['Chef', 'Miller', 'Night Baker']],
  ['Chef (bread, cake) + R&D', ['Chef (bread, cake)', 'R&D']],
  ['~~Chef~~ Miller', ['Miller']],
  ['Not assigned yet', []],
  ['—', []],
])('the people in %j are %j', (text, people) => expect(listPeople(text)).toEqual(people));
