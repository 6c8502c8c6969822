import {
  type Icon,
  IconActivityHeartbeat,
  IconCalendarWeek,
  IconCreditCard,
  IconDiscount,
  IconHistory,
  IconHome,
  IconHourglass,
  IconInbox,
  IconKey,
  IconMail,
  IconSettings,
  IconStack2,
  IconStackPush,
  IconTag,
  IconTicket,
  IconUserCircle,
  IconUsers,
  IconUserShield,
  IconWebhook,
  IconWorld,
} from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { may, opensCustomers } from '../api/session.js';
import type { Session } from '../api/types.js';

type Load = () => Promise<{ default: ComponentType }>;

export interface Section {
  readonly path: string;
  readonly label: string;
  readonly icon: Icon;
  readonly page: Load;
  /** Pages below this one, by their relative path. */
  readonly below?: Record<string, Load>;
  readonly only?: (session: Session) => boolean;
}

export const isOpenTo = (session: Session, { only }: Section) => only?.(session) ?? true;

const readsTheBusiness = (session: Session) => may(session, 'business.read');

/** The menu and the routes both come from this table. Each page is a bundle of its own. */
export const SECTIONS: Record<string, Section[]> = {
  Operations: [
    {
      path: '/',
      label: 'Today',
      icon: IconHome,
      page: () => import('../today/today.js'),
      below: { day: () => import('../today/day-list.js') },
    },
    {
      path: '/calendar',
      label: 'Calendar',
      icon: IconCalendarWeek,
      page: () => import('../calendar/calendar.js'),
    },
    {
      path: '/bookings',
      label: 'Bookings',
      icon: IconTicket,
      page: () => import('../bookings/bookings.js'),
      below: { ':id': () => import('../bookings/booking.js') },
    },
    {
      path: '/bulk-actions',
      label: 'Bulk actions',
      icon: IconStackPush,
      page: () => import('../bulk/bulk-actions.js'),
      below: { ':id': () => import('../bulk/bulk-action.js') },
      only: (session) => may(session, 'bookings.bulk') || readsTheBusiness(session),
    },
    { path: '/waitlist', label: 'Waitlist', icon: IconHourglass, page: () => import('../pages/waitlist.js') },
    {
      path: '/payments',
      label: 'Payments',
      icon: IconCreditCard,
      page: () => import('../payments/payments.js'),
      only: readsTheBusiness,
    },
    {
      path: '/customers',
      label: 'Customers',
      icon: IconUsers,
      page: () => import('../pages/customers.js'),
      below: { ':id': () => import('../pages/customer.js') },
      only: opensCustomers,
    },
    {
      path: '/messages',
      label: 'Messages',
      icon: IconMail,
      page: () => import('../pages/messages.js'),
      below: { 'wording/:kind?/:language?': () => import('../mail/wording.js') },
    },
  ],
  Catalogue: [
    {
      path: '/offerings',
      label: 'Offerings',
      icon: IconTag,
      page: () => import('../catalogue/offerings.js'),
      below: { 'edit/:id?': () => import('../catalogue/offering.js') },
    },
    {
      path: '/resources',
      label: 'Resources',
      icon: IconStack2,
      page: () => import('../catalogue/resources.js'),
      below: { 'edit/:id?': () => import('../catalogue/resource.js') },
    },
    {
      path: '/promo-codes',
      label: 'Promo codes',
      icon: IconDiscount,
      page: () => import('../promo-codes/promo-codes.js'),
      only: readsTheBusiness,
    },
    {
      path: '/site',
      label: 'Booking site',
      icon: IconWorld,
      page: () => import('../site/site.js'),
      only: readsTheBusiness,
    },
    {
      path: '/inbox',
      label: 'Sandbox inbox',
      icon: IconInbox,
      page: () => import('../pages/inbox.js'),
      only: (session) => session.sandbox && may(session, 'business.manage'),
    },
  ],
  System: [
    {
      path: '/account',
      label: 'My account',
      icon: IconUserCircle,
      page: () => import('../accounts/account.js'),
      only: (session) => session.person !== null,
    },
    {
      path: '/audit',
      label: 'Audit',
      icon: IconHistory,
      page: () => import('../audit/audit.js'),
      only: readsTheBusiness,
    },
    {
      path: '/staff',
      label: 'Staff',
      icon: IconUserShield,
      page: () => import('../accounts/staff.js'),
      only: readsTheBusiness,
    },
    {
      path: '/api-keys',
      label: 'API keys',
      icon: IconKey,
      page: () => import('../pages/api-keys.js'),
      only: readsTheBusiness,
    },
    {
      path: '/webhooks',
      label: 'Webhooks',
      icon: IconWebhook,
      page: () => import('../pages/webhooks.js'),
      only: readsTheBusiness,
    },
    {
      path: '/settings',
      label: 'Settings',
      icon: IconSettings,
      page: () => import('../pages/settings.js'),
      only: readsTheBusiness,
    },
    {
      path: '/status',
      label: 'Status',
      icon: IconActivityHeartbeat,
      page: () => import('../pages/status.js'),
      only: readsTheBusiness,
    },
  ],
};
