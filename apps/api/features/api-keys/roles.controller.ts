import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { canBeLimited, grantOf, maySignIn, needsOwnerId, Role } from '#libs/domain/access/principal.js';
import { PERMISSIONS } from '#libs/domain/access/roles.js';
import { Endpoint } from '../../platform/http/endpoint.js';

const RoleView = z
  .object({
    id: Role,
    description: z.string(),
    permissions: z.array(z.enum(PERMISSIONS)),
    needsOwnerId: z.boolean().describe("It reaches only one owner's resources."),
    canBeLimited: z.boolean().describe('It takes `resourceIds`.'),
    maySignIn: z.boolean().describe('False for a role that is only for programs.'),
  })
  .meta({ id: 'Role' });

const Roles = z.object({ items: z.array(RoleView) });

@ApiTags('API keys')
@Controller('v1/roles')
export class RolesController {
  @Get()
  @Endpoint('List the roles, and what each may do', { allow: 'business.read', answers: Roles })
  listRoles(): z.output<typeof Roles> {
    const items = Role.options.map((id) => {
      const { description, permissions } = grantOf(id);
      return {
        id,
        description,
        permissions: [...permissions],
        needsOwnerId: needsOwnerId(id),
        canBeLimited: canBeLimited(id),
        maySignIn: maySignIn({ role: id }),
      };
    });
    return { items };
  }
}
