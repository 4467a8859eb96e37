	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
	.protected	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi ; -- Begin function _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.globl	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.p2align	8
	.type	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,@function
_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi: ; @_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
; %bb.0:
	s_load_b128 s[8:11], s[0:1], 0x18
	s_waitcnt lgkmcnt(0)
	s_abs_i32 s2, s11
	s_cmp_lt_i32 s8, 1
	v_cvt_f32_u32_e32 v1, s2
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_rcp_iflag_f32_e32 v1, v1
	s_waitcnt_depctr depctr_va_vdst(0)
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_readfirstlane_b32 s3, v1
	s_cbranch_scc1 .LBB0_49
; %bb.1:
	s_load_b32 s14, s[0:1], 0x34
	s_sub_i32 s18, 0, s2
	s_mov_b32 s16, s15
	s_mul_i32 s18, s18, s3
	s_sub_i32 s15, s9, s15
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[12:13], s[0:1], 0x10
	s_mul_hi_u32 s0, s3, s18
	s_abs_i32 s1, s15
	s_add_i32 s3, s3, s0
	s_ashr_i32 s17, s11, 31
	s_mul_hi_u32 s0, s1, s3
	s_ashr_i32 s3, s15, 31
	s_mul_i32 s18, s0, s2
	s_xor_b32 s3, s3, s17
	s_sub_i32 s1, s1, s18
	s_add_i32 s17, s0, 1
	s_sub_i32 s18, s1, s2
	v_and_b32_e32 v33, 31, v0
	v_lshrrev_b32_e32 v34, 5, v0
	v_bfe_u32 v37, v0, 2, 3
	s_waitcnt lgkmcnt(0)
	s_bfe_u32 s23, s14, 0xb0005
	s_cmp_ge_u32 s1, s2
	v_and_b32_e32 v4, 3, v0
	s_cselect_b32 s0, s17, s0
	s_cselect_b32 s1, s18, s1
	s_add_i32 s14, s0, 1
	s_cmp_ge_u32 s1, s2
	v_lshlrev_b32_e32 v1, 4, v0
	s_cselect_b32 s0, s14, s0
	v_mul_lo_u32 v0, s11, v33
	s_xor_b32 s0, s0, s3
	s_mul_i32 s2, s10, s16
	s_sub_i32 s1, s0, s3
	s_mul_hi_u32 s3, s2, 0x90
	s_mul_i32 s0, s1, s11
	s_mulk_i32 s2, 0x90
	s_sub_i32 s0, s15, s0
	v_and_b32_e32 v41, 16, v1
	s_cmp_lg_u32 s0, 0
	v_ashrrev_i32_e32 v1, 31, v0
	s_addc_u32 s26, s1, 0
	s_mul_hi_i32 s1, s10, s16
	s_ashr_i32 s17, s16, 31
	s_mulk_i32 s1, 0x90
	v_dual_mov_b32 v39, 0 :: v_dual_lshlrev_b32 v2, 2, v33
	s_add_i32 s3, s3, s1
	s_add_u32 s14, s6, s2
	v_mul_u32_u24_e32 v3, 0x680, v34
	s_addc_u32 s15, s7, s3
	s_cmp_gt_i32 s26, 0
	s_mul_hi_i32 s24, s10, s11
	s_mul_i32 s25, s10, s11
	s_cselect_b32 s27, -1, 0
	s_lshl_b32 s11, s23, 3
	s_cmp_lg_u32 s23, 0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_or_b32_e32 v3, v3, v2
	v_lshlrev_b32_e32 v40, 6, v4
	v_lshlrev_b32_e32 v5, 2, v4
	v_cmp_lt_u32_e64 s1, 1, v4
	v_lshlrev_b32_e32 v42, 5, v4
	s_cselect_b32 s28, -1, 0
	s_lshl_b64 s[6:7], s[16:17], 2
	v_lshlrev_b32_e32 v4, 3, v4
	s_ashr_i32 s29, s9, 31
	s_add_u32 s3, s4, s6
	v_mad_u32_u24 v30, 0x680, v34, 0
	v_add_nc_u32_e32 v3, 0, v3
	v_add_co_u32 v43, vcc_lo, s3, v0
	v_mbcnt_lo_u32_b32 v0, -1, 0
	s_addc_u32 s4, s5, s7
	v_add_co_u32 v47, s3, s12, v4
	v_add_co_ci_u32_e64 v44, null, s4, v1, vcc_lo
	v_add_co_ci_u32_e64 v48, null, s13, 0, s3
	v_add_co_u32 v1, s3, s12, v40
	v_lshlrev_b32_e32 v35, 3, v34
	v_add_nc_u32_e32 v36, v30, v2
	v_lshlrev_b32_e32 v38, 4, v33
	v_add_nc_u32_e32 v45, 0x480, v3
	v_add_nc_u32_e32 v46, 0x500, v3
	v_add_co_ci_u32_e64 v3, null, s13, 0, s3
	v_lshl_or_b32 v2, v34, 7, v2
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_co_u32 v50, vcc_lo, 0x130, v1
	v_cmp_gt_i32_e64 s0, s10, v35
	v_cmp_gt_i32_e64 s2, s26, v33
	v_sub_nc_u32_e32 v49, s10, v35
	v_add_co_ci_u32_e64 v51, null, 0, v3, vcc_lo
	v_add3_u32 v52, v2, 0, 0x480
	v_lshlrev_b32_e32 v53, 1, v5
	v_add_nc_u32_e32 v54, v30, v38
	v_xor_b32_e32 v55, 64, v0
	v_xor_b32_e32 v56, 32, v0
	v_xor_b32_e32 v57, 16, v0
	v_xor_b32_e32 v58, 8, v0
	v_xor_b32_e32 v59, 4, v0
	s_mov_b32 s22, 0
	s_lshl_b32 s30, s23, 7
	s_mov_b64 s[16:17], s[12:13]
	s_mov_b32 s31, s8
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	s_set_inst_prefetch_distance 0x2
	s_or_b32 exec_lo, exec_lo, s5
	v_add_co_u32 v47, vcc_lo, 0x4c0, v47
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v48, null, 0, v48, vcc_lo
	v_add_co_u32 v50, vcc_lo, 0x4c0, v50
	s_add_i32 s22, s22, 4
	s_add_i32 s31, s31, -4
	v_add_co_ci_u32_e64 v51, null, 0, v51, vcc_lo
	s_add_u32 s16, s16, 0x4c0
	s_addc_u32 s17, s17, 0
	s_cmp_ge_i32 s22, s8
	s_waitcnt_vscnt null, 0x0
	s_barrier
	buffer_gl0_inv
	s_cbranch_scc1 .LBB0_49
.LBB0_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_5 Depth 2
                                        ;     Child Loop BB0_9 Depth 2
                                        ;       Child Loop BB0_18 Depth 3
                                        ;         Child Loop BB0_37 Depth 4
                                        ;     Child Loop BB0_46 Depth 2
                                        ;       Child Loop BB0_48 Depth 3
	s_sub_i32 s33, s8, s22
	s_min_i32 s3, s31, 4
	s_cmp_lt_i32 s33, 1
	s_cbranch_scc1 .LBB0_6
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	v_mov_b32_e32 v0, v45
	s_max_i32 s4, s3, 1
.LBB0_5:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	ds_store_b32 v0, v39
	v_add_nc_u32_e32 v0, 0x80, v0
	s_add_i32 s4, s4, -1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_eq_u32 s4, 0
	s_cbranch_scc0 .LBB0_5
.LBB0_6:                                ;   in Loop: Header=BB0_3 Depth=1
	s_and_saveexec_b32 s34, s0
	s_cbranch_execz .LBB0_43
; %bb.7:                                ;   in Loop: Header=BB0_3 Depth=1
	s_max_i32 s3, s3, 2
	s_mul_i32 s5, s22, 0x130
	s_mulk_i32 s3, 0x130
	s_mul_hi_u32 s4, s22, 0x130
	s_add_u32 s35, s3, 0xfffffed0
	s_add_u32 s18, s12, s5
	s_addc_u32 s19, s13, s4
	v_dual_mov_b32 v60, v49 :: v_dual_mov_b32 v61, v35
	s_cmp_gt_i32 s33, 1
	s_mov_b32 s36, 0
	s_cselect_b32 s37, -1, 0
	s_branch .LBB0_9
.LBB0_8:                                ;   in Loop: Header=BB0_9 Depth=2
	v_add_nc_u32_e32 v61, s11, v61
	v_subrev_nc_u32_e32 v60, s11, v60
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_cmp_le_i32_e32 vcc_lo, s10, v61
	s_or_b32 s36, vcc_lo, s36
	s_and_not1_b32 exec_lo, exec_lo, s36
	s_cbranch_execz .LBB0_43
.LBB0_9:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB0_18 Depth 3
                                        ;         Child Loop BB0_37 Depth 4
	v_sub_nc_u32_e32 v0, s10, v61
	v_mad_u64_u32 v[25:26], null, 0x90, v61, s[14:15]
	s_and_b32 vcc_lo, exec_lo, s27
	v_min_i32_e32 v16, 8, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v0, 0x90, v16
	v_sub_nc_u32_e32 v17, v0, v38
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_lt_i32_e64 s3, 0x200, v17
	v_cmp_lt_i32_e64 s4, 0x400, v17
	v_cmp_lt_i32_e64 s5, 0, v17
	s_cbranch_vccz .LBB0_15
; %bb.10:                               ;   in Loop: Header=BB0_9 Depth=2
	v_add_co_u32 v0, vcc_lo, v25, v38
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, null, 0, v26, vcc_lo
	s_and_saveexec_b32 s6, s5
	s_cbranch_execz .LBB0_41
; %bb.11:                               ;   in Loop: Header=BB0_9 Depth=2
	global_load_b128 v[2:5], v[0:1], off
	s_waitcnt vmcnt(0)
	ds_store_b128 v54, v[2:5]
	s_or_b32 exec_lo, exec_lo, s6
	s_and_saveexec_b32 s5, s3
	s_cbranch_execnz .LBB0_42
.LBB0_12:                               ;   in Loop: Header=BB0_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s5
	s_and_saveexec_b32 s5, s4
	s_cbranch_execz .LBB0_14
.LBB0_13:                               ;   in Loop: Header=BB0_9 Depth=2
	global_load_b128 v[0:3], v[0:1], off offset:1024
	s_waitcnt vmcnt(0)
	ds_store_b128 v54, v[0:3] offset:1024
.LBB0_14:                               ;   in Loop: Header=BB0_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s5
.LBB0_15:                               ;   in Loop: Header=BB0_9 Depth=2
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 vcc_lo, exec_lo, s27
	s_cbranch_vccz .LBB0_8
; %bb.16:                               ;   in Loop: Header=BB0_9 Depth=2
	v_add_nc_u32_e32 v0, -1, v16
	v_cmp_lt_i32_e64 s5, 0, v17
	v_cmp_lt_i32_e64 s6, v37, v16
	s_mov_b32 s38, 0
	v_min_i32_e32 v22, v37, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v0, v22, v61
	v_mad_u64_u32 v[31:32], null, 0x90, v22, v[30:31]
	v_mul_lo_u32 v0, v0, s8
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v70, v31, v42
	v_mad_i64_i32 v[18:19], null, 0x130, v0, s[18:19]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v0, vcc_lo, v18, v53
	v_add_co_ci_u32_e64 v1, null, 0, v19, vcc_lo
	v_add_co_u32 v12, vcc_lo, v18, v40
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v13, null, 0, v19, vcc_lo
	s_clause 0x5
	global_load_b64 v[20:21], v[0:1], off offset:256
	global_load_b128 v[0:3], v[12:13], off offset:48
	global_load_b128 v[4:7], v[12:13], off offset:16
	global_load_b128 v[8:11], v[12:13], off offset:32
	global_load_b128 v[12:15], v[12:13], off
	global_load_b32 v62, v[18:19], off offset:288
	v_min_i32_e32 v18, 8, v60
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v18, -1, v18
	v_min_i32_e32 v18, v37, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v18, v18, v61
	v_mul_lo_u32 v23, s8, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_i64_i32 v[18:19], null, 0x130, v23, 0
	v_add_co_u32 v32, vcc_lo, v47, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v63, null, v48, v19, vcc_lo
	v_add_co_u32 v64, vcc_lo, s16, v18
	v_add_co_ci_u32_e64 v65, null, s17, v19, vcc_lo
	v_add_co_u32 v66, vcc_lo, v50, v18
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v67, null, v51, v19, vcc_lo
	s_waitcnt vmcnt(5)
	v_bfe_i32 v16, v20, 0, 16
	v_ashrrev_i32_e32 v17, 16, v20
	v_bfe_i32 v20, v21, 0, 16
	v_ashrrev_i32_e32 v21, 16, v21
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v68, v16, v17
	v_add_nc_u32_e32 v69, v20, v21
	s_branch .LBB0_18
.LBB0_17:                               ;   in Loop: Header=BB0_18 Depth=3
	s_cmp_lg_u32 s38, s26
	s_cbranch_scc0 .LBB0_8
.LBB0_18:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_9 Depth=2
                                        ; =>    This Loop Header: Depth=3
                                        ;         Child Loop BB0_37 Depth 4
	; wave barrier
	ds_load_b128 v[16:19], v31
	s_mov_b32 s7, s38
                                        ; implicit-def: $vgpr71
	s_and_saveexec_b32 s20, s1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_xor_b32 s20, exec_lo, s20
	s_cbranch_execz .LBB0_20
; %bb.19:                               ;   in Loop: Header=BB0_18 Depth=3
	s_waitcnt lgkmcnt(0)
	v_lshrrev_b32_e32 v20, 2, v17
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v20, 0x30303030, v20
	v_and_or_b32 v71, 0xf0f0f0f, v19, v20
	s_and_not1_saveexec_b32 s20, s20
	s_cbranch_execz .LBB0_22
	s_branch .LBB0_21
.LBB0_20:                               ;   in Loop: Header=BB0_18 Depth=3
	s_and_not1_saveexec_b32 s20, s20
	s_cbranch_execz .LBB0_22
.LBB0_21:                               ;   in Loop: Header=BB0_18 Depth=3
	s_waitcnt lgkmcnt(0)
	v_and_b32_e32 v71, 0x3f3f3f3f, v17
.LBB0_22:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s20
                                        ; implicit-def: $vgpr76
	s_and_saveexec_b32 s20, s1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_xor_b32 s20, exec_lo, s20
	s_cbranch_execz .LBB0_24
; %bb.23:                               ;   in Loop: Header=BB0_18 Depth=3
	s_waitcnt lgkmcnt(0)
	v_lshrrev_b32_e32 v17, 2, v18
	v_lshrrev_b32_e32 v19, 4, v19
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v17, 0x30303030, v17
	v_and_or_b32 v76, 0xf0f0f0f, v19, v17
	s_and_not1_saveexec_b32 s20, s20
	s_cbranch_execnz .LBB0_25
	s_branch .LBB0_26
.LBB0_24:                               ;   in Loop: Header=BB0_18 Depth=3
	s_and_not1_saveexec_b32 s20, s20
	s_cbranch_execz .LBB0_26
.LBB0_25:                               ;   in Loop: Header=BB0_18 Depth=3
	s_waitcnt lgkmcnt(0)
	v_and_b32_e32 v76, 0x3f3f3f3f, v18
.LBB0_26:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s20
	ds_load_b128 v[21:24], v70 offset:16
	s_waitcnt lgkmcnt(1)
	ds_load_b128 v[17:20], v70 offset:32
	v_mad_u64_u32 v[28:29], null, 0x90, s25, v[25:26]
	s_add_i32 s38, s7, 1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_ge_i32 s38, s26
	; wave barrier
	v_mad_u64_u32 v[26:27], null, 0x90, s24, v[29:30]
	v_mov_b32_e32 v25, v28
	s_cbranch_scc1 .LBB0_32
; %bb.27:                               ;   in Loop: Header=BB0_18 Depth=3
	v_add_co_u32 v27, vcc_lo, v28, v38
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v28, null, 0, v26, vcc_lo
	s_and_saveexec_b32 s20, s5
	s_cbranch_execz .LBB0_39
; %bb.28:                               ;   in Loop: Header=BB0_18 Depth=3
	global_load_b128 v[72:75], v[27:28], off
	s_waitcnt vmcnt(0)
	ds_store_b128 v54, v[72:75]
	s_or_b32 exec_lo, exec_lo, s20
	s_and_saveexec_b32 s20, s3
	s_cbranch_execnz .LBB0_40
.LBB0_29:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s20
	s_and_saveexec_b32 s20, s4
	s_cbranch_execz .LBB0_31
.LBB0_30:                               ;   in Loop: Header=BB0_18 Depth=3
	global_load_b128 v[72:75], v[27:28], off offset:1024
	s_waitcnt vmcnt(0)
	ds_store_b128 v54, v[72:75] offset:1024
.LBB0_31:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s20
.LBB0_32:                               ;   in Loop: Header=BB0_18 Depth=3
	s_waitcnt lgkmcnt(1)
	v_and_b32_e32 v27, 0xf0f0f0f, v21
	v_lshrrev_b32_e32 v28, 4, v21
	v_and_b32_e32 v21, 0xf0f0f0f, v22
	v_lshrrev_b32_e32 v72, 4, v22
	v_lshrrev_b32_e32 v74, 4, v23
	s_waitcnt vmcnt(1)
	v_dot4_i32_iu8 v29, v27, v12, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v22, 0xf0f0f0f, v28
	v_and_b32_e32 v28, 0xf0f0f0f, v23
	v_and_b32_e32 v23, 0xf0f0f0f, v72
	v_lshrrev_b32_e32 v75, 4, v24
	v_dot4_i32_iu8 v73, v21, v13, v29 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v72, v22, v8, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v29, 0xf0f0f0f, v24
	v_and_b32_e32 v24, 0xf0f0f0f, v74
	s_waitcnt lgkmcnt(0)
	v_lshrrev_b32_e32 v80, 4, v17
	v_dot4_i32_iu8 v73, v28, v14, v73 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v74, v23, v9, v72 neg_lo:[1,1,0]
	v_and_b32_e32 v72, 0xf0f0f0f, v17
	v_and_b32_e32 v17, 0xf0f0f0f, v75
	v_lshrrev_b32_e32 v82, 4, v19
	v_dot4_i32_iu8 v77, v29, v15, v73 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v74, v24, v10, v74 neg_lo:[1,1,0]
	v_and_b32_e32 v73, 0xf0f0f0f, v18
	v_lshrrev_b32_e32 v79, v41, v71
	v_bfe_u32 v71, v71, v41, 8
	v_dot4_i32_iu8 v75, v72, v4, v77 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v77, 4, v18
	v_and_b32_e32 v18, 0xf0f0f0f, v80
	v_dot4_i32_iu8 v80, v17, v11, v74 neg_lo:[1,1,0]
	v_and_b32_e32 v74, 0xf0f0f0f, v19
	v_dot4_i32_iu8 v81, v73, v5, v75 neg_lo:[1,1,0]
	v_and_b32_e32 v19, 0xf0f0f0f, v77
	v_and_b32_e32 v75, 0xf0f0f0f, v20
	v_dot4_i32_iu8 v77, v18, v0, v80 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v78, v41, v76
	v_dot4_i32_iu8 v80, v74, v6, v81 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v81, 4, v20
	v_and_b32_e32 v20, 0xf0f0f0f, v82
	v_dot4_i32_iu8 v82, v19, v1, v77 neg_lo:[1,1,0]
	v_bfe_u32 v76, v76, v41, 8
	v_dot4_i32_iu8 v80, v75, v7, v80 neg_lo:[1,1,0]
	v_and_b32_e32 v77, 0xf0f0f0f, v81
	v_bfe_u32 v78, v78, 8, 8
	v_dot4_i32_iu8 v81, v20, v2, v82 neg_lo:[1,1,0]
	v_mul_i32_i24_e32 v82, v76, v68
	v_mul_lo_u32 v80, v80, v71
	v_bfe_u32 v79, v79, 8, 8
	v_cmp_eq_u32_e64 s7, s7, v33
	v_dot4_i32_iu8 v83, v77, v3, v81 neg_lo:[1,1,0]
	v_mad_i32_i24 v84, v78, v69, v82
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_mad_u64_u32 v[81:82], null, v83, v79, v[80:81]
	v_cvt_f32_f16_e32 v80, v16.h
	v_cvt_f32_i32_e32 v82, v84
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_mul_f32_e32 v82, v80, v82
	v_cvt_f32_i32_e32 v81, v81
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_fma_mix_f32 v81, v16, v81, -v82 op_sel_hi:[1,0,0]
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v81, v62, v81
	s_delay_alu instid0(VALU_DEP_1)
	v_cndmask_b32_e64 v81, 0, v81, s6
	ds_bpermute_b32 v82, v55, v81
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v56, v81
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v57, v81
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v58, v81
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v59, v81
	s_and_saveexec_b32 s20, s7
	s_cbranch_execz .LBB0_34
; %bb.33:                               ;   in Loop: Header=BB0_18 Depth=3
	ds_load_b32 v83, v36 offset:1152
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v81, v81, v82
	s_waitcnt lgkmcnt(0)
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v81, v81, v83
	ds_store_b32 v36, v81 offset:1152
.LBB0_34:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s20
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_not1_b32 vcc_lo, exec_lo, s37
	s_cbranch_vccnz .LBB0_17
; %bb.35:                               ;   in Loop: Header=BB0_18 Depth=3
	v_cvt_f32_f16_e32 v16, v16.l
	v_mov_b32_e32 v81, v46
	s_mov_b64 s[20:21], 0
	s_branch .LBB0_37
.LBB0_36:                               ;   in Loop: Header=BB0_37 Depth=4
	s_or_b32 exec_lo, exec_lo, s39
	v_add_nc_u32_e32 v81, 0x80, v81
	s_add_u32 s20, s20, 0x130
	s_addc_u32 s21, s21, 0
	s_cmp_eq_u32 s35, s20
	s_cbranch_scc1 .LBB0_17
.LBB0_37:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_9 Depth=2
                                        ;       Parent Loop BB0_18 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	v_add_co_u32 v94, vcc_lo, v66, s20
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v95, null, s21, v67, vcc_lo
	v_add_co_u32 v98, vcc_lo, v32, s20
	v_add_co_ci_u32_e64 v99, null, s21, v63, vcc_lo
	s_waitcnt lgkmcnt(0)
	s_clause 0x3
	global_load_b128 v[82:85], v[94:95], off
	global_load_b128 v[86:89], v[94:95], off offset:32
	global_load_b128 v[90:93], v[94:95], off offset:16
	global_load_b128 v[94:97], v[94:95], off offset:48
	global_load_b64 v[98:99], v[98:99], off offset:560
	v_add_co_u32 v100, vcc_lo, v64, s20
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v101, null, s21, v65, vcc_lo
	global_load_b32 v100, v[100:101], off offset:592
	s_waitcnt vmcnt(5)
	v_dot4_i32_iu8 v82, v27, v82, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v82, v21, v83, v82 neg_lo:[1,1,0]
	s_waitcnt vmcnt(4)
	v_dot4_i32_iu8 v83, v22, v86, 0 neg_lo:[1,1,0]
	s_waitcnt vmcnt(1)
	v_bfe_i32 v86, v99, 0, 16
	v_dot4_i32_iu8 v82, v28, v84, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v83, v23, v87, v83 neg_lo:[1,1,0]
	v_bfe_i32 v84, v98, 0, 16
	v_ashrrev_i32_e32 v87, 16, v99
	v_dot4_i32_iu8 v82, v29, v85, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v83, v24, v88, v83 neg_lo:[1,1,0]
	v_ashrrev_i32_e32 v85, 16, v98
	v_dot4_i32_iu8 v82, v72, v90, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v83, v17, v89, v83 neg_lo:[1,1,0]
	v_add_nc_u32_e32 v84, v84, v85
	v_add_nc_u32_e32 v85, v86, v87
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v82, v73, v91, v82 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v83, v18, v94, v83 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mul_i32_i24_e32 v84, v84, v76
	v_dot4_i32_iu8 v82, v74, v92, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v83, v19, v95, v83 neg_lo:[1,1,0]
	v_mad_i32_i24 v85, v85, v78, v84
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v82, v75, v93, v82 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v83, v20, v96, v83 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mul_lo_u32 v82, v82, v71
	v_dot4_i32_iu8 v86, v77, v97, v83 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[83:84], null, v86, v79, v[82:83]
	v_cvt_f32_i32_e32 v82, v85
	v_mul_f32_e32 v82, v80, v82
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_f32_i32_e32 v83, v83
	v_fma_f32 v82, v16, v83, -v82
	s_waitcnt vmcnt(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v82, v100, v82
	v_cndmask_b32_e64 v82, 0, v82, s6
	ds_bpermute_b32 v83, v55, v82
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v56, v82
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v57, v82
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v58, v82
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v59, v82
	s_and_saveexec_b32 s39, s7
	s_cbranch_execz .LBB0_36
; %bb.38:                               ;   in Loop: Header=BB0_37 Depth=4
	ds_load_b32 v84, v81
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v82, v82, v83
	s_waitcnt lgkmcnt(0)
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v82, v82, v84
	ds_store_b32 v81, v82
	s_branch .LBB0_36
.LBB0_39:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s20
	s_and_saveexec_b32 s20, s3
	s_cbranch_execz .LBB0_29
.LBB0_40:                               ;   in Loop: Header=BB0_18 Depth=3
	global_load_b128 v[72:75], v[27:28], off offset:512
	s_waitcnt vmcnt(0)
	ds_store_b128 v54, v[72:75] offset:512
	s_or_b32 exec_lo, exec_lo, s20
	s_and_saveexec_b32 s20, s4
	s_cbranch_execnz .LBB0_30
	s_branch .LBB0_31
.LBB0_41:                               ;   in Loop: Header=BB0_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s6
	s_and_saveexec_b32 s5, s3
	s_cbranch_execz .LBB0_12
.LBB0_42:                               ;   in Loop: Header=BB0_9 Depth=2
	global_load_b128 v[2:5], v[0:1], off offset:512
	s_waitcnt vmcnt(0)
	ds_store_b128 v54, v[2:5] offset:512
	s_or_b32 exec_lo, exec_lo, s5
	s_and_saveexec_b32 s5, s4
	s_cbranch_execnz .LBB0_13
	s_branch .LBB0_14
.LBB0_43:                               ;   in Loop: Header=BB0_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s34
	s_min_i32 s4, s33, 4
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e32 vcc_lo, s4, v34
	s_barrier
	buffer_gl0_inv
	s_and_b32 s3, vcc_lo, s2
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_saveexec_b32 s5, s3
	s_cbranch_execz .LBB0_2
; %bb.44:                               ;   in Loop: Header=BB0_3 Depth=1
	v_dual_mov_b32 v0, v52 :: v_dual_mov_b32 v1, v34
	s_mov_b32 s6, 0
	s_set_inst_prefetch_distance 0x1
	s_branch .LBB0_46
	.p2align	6
.LBB0_45:                               ;   in Loop: Header=BB0_46 Depth=2
	v_add_nc_u32_e32 v7, s22, v1
	v_add_nc_u32_e32 v1, s23, v1
	v_add_nc_u32_e32 v0, s30, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mad_u64_u32 v[3:4], null, v7, s9, 0
	v_cmp_le_i32_e32 vcc_lo, s4, v1
	s_or_b32 s6, vcc_lo, s6
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[5:6], null, v7, s29, v[4:5]
	v_mov_b32_e32 v4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s3, v43, v3
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v4, null, v44, v4, s3
	global_store_b32 v[3:4], v2, off
	s_and_not1_b32 exec_lo, exec_lo, s6
	s_cbranch_execz .LBB0_2
.LBB0_46:                               ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB0_48 Depth 3
	v_mov_b32_e32 v2, 0
	s_and_not1_b32 vcc_lo, exec_lo, s28
	s_cbranch_vccnz .LBB0_45
; %bb.47:                               ;   in Loop: Header=BB0_46 Depth=2
	v_mov_b32_e32 v3, v0
	s_mov_b32 s3, s23
.LBB0_48:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_46 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	ds_load_b32 v4, v3
	v_add_nc_u32_e32 v3, 0x680, v3
	s_add_i32 s3, s3, -1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_eq_u32 s3, 0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v2, v4
	s_cbranch_scc0 .LBB0_48
	s_branch .LBB0_45
.LBB0_49:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 102
		.amdhsa_next_free_sgpr 40
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_inst_pref_size 25
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
.Lfunc_end0:
	.size	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi, .Lfunc_end0-_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
                                        ; -- End function
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_vgpr, 102
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_agpr, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.numbered_sgpr, 40
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_named_barrier, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.private_seg_size, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_vcc, 1
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_flat_scratch, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_dyn_sized_stack, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_recursion, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3156
; TotalNumSgprs: 42
; NumVgprs: 102
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 12
; NumSGPRsForWavesPerEU: 42
; NumVGPRsForWavesPerEU: 102
; Occupancy: 12
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
	.protected	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi ; -- Begin function _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.globl	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.p2align	8
	.type	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,@function
_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi: ; @_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
; %bb.0:
	s_load_b128 s[8:11], s[0:1], 0x18
	s_waitcnt lgkmcnt(0)
	s_abs_i32 s2, s11
	s_cmp_lt_i32 s8, 1
	v_cvt_f32_u32_e32 v1, s2
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_rcp_iflag_f32_e32 v1, v1
	s_waitcnt_depctr depctr_va_vdst(0)
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_readfirstlane_b32 s3, v1
	s_cbranch_scc1 .LBB1_63
; %bb.1:
	s_load_b32 s14, s[0:1], 0x34
	s_sub_i32 s4, 0, s2
	s_mov_b32 s16, s15
	s_mul_i32 s4, s4, s3
	s_sub_i32 s15, s9, s15
	s_mul_hi_u32 s4, s3, s4
	s_abs_i32 s18, s15
	s_add_i32 s3, s3, s4
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[12:13], s[0:1], 0x10
	s_mul_hi_u32 s0, s18, s3
	s_ashr_i32 s17, s11, 31
	s_ashr_i32 s1, s15, 31
	s_mul_i32 s19, s0, s2
	s_xor_b32 s1, s1, s17
	s_sub_i32 s17, s18, s19
	s_add_i32 s18, s0, 1
	s_sub_i32 s19, s17, s2
	s_mul_i32 s21, s16, 0xd2
	s_mul_hi_i32 s34, s16, 0xd2
	v_and_b32_e32 v50, 31, v0
	s_waitcnt lgkmcnt(0)
	s_bfe_u32 s23, s14, 0xb0005
	s_cmp_ge_u32 s17, s2
	v_and_b32_e32 v54, 1, v0
	s_cselect_b32 s0, s18, s0
	s_cselect_b32 s14, s19, s17
	s_add_i32 s17, s0, 1
	s_cmp_ge_u32 s14, s2
	s_mul_i32 s18, s21, s10
	s_cselect_b32 s0, s17, s0
	v_lshrrev_b32_e32 v49, 5, v0
	s_xor_b32 s0, s0, s1
	v_bfe_u32 v55, v0, 2, 3
	s_sub_i32 s1, s0, s1
	v_bfe_u32 v1, v0, 1, 1
	s_mul_i32 s0, s1, s11
	v_mul_lo_u32 v0, s11, v50
	s_sub_i32 s0, s15, s0
	s_mul_hi_u32 s15, s21, s10
	s_cmp_lg_u32 s0, 0
	v_lshlrev_b32_e32 v56, 4, v54
	s_cselect_b32 s0, -1, 0
	s_addc_u32 s26, s1, 0
	s_ashr_i32 s20, s10, 31
	s_ashr_i32 s17, s16, 31
	s_mul_i32 s14, s21, s20
	v_lshl_or_b32 v59, v1, 7, v56
	s_add_i32 s14, s15, s14
	s_mul_i32 s15, s34, s10
	v_lshlrev_b32_e32 v60, 6, v1
	s_add_i32 s15, s14, s15
	s_add_u32 s14, s6, s18
	s_addc_u32 s15, s7, s15
	s_add_i32 s31, s9, -1
	s_cmp_lg_u32 s0, 0
	v_lshlrev_b32_e32 v61, 5, v1
	s_addc_u32 s33, s1, -1
	s_cmp_gt_i32 s26, 0
	v_lshlrev_b32_e32 v62, 3, v1
	s_cselect_b32 s27, -1, 0
	s_lshl_b32 s28, s23, 3
	s_cmp_lg_u32 s23, 0
	v_ashrrev_i32_e32 v1, 31, v0
	s_cselect_b32 s29, -1, 0
	s_lshl_b64 s[18:19], s[16:17], 2
	s_ashr_i32 s30, s9, 31
	s_add_u32 s4, s4, s18
	s_addc_u32 s5, s5, s19
	s_abs_i32 s1, s31
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	s_mul_hi_u32 s3, s1, s3
	s_mul_hi_i32 s24, s10, s11
	s_mul_i32 s3, s3, s2
	s_mul_i32 s25, s10, s11
	s_sub_i32 s1, s1, s3
	s_ashr_i32 s3, s31, 31
	s_sub_i32 s17, s1, s2
	s_cmp_ge_u32 s1, s2
	v_add_co_u32 v63, vcc_lo, s4, v0
	s_cselect_b32 s17, s17, s1
	s_mul_hi_i32 s4, s11, 0xd2
	s_sub_i32 s18, s17, s2
	s_cmp_ge_u32 s17, s2
	v_add_co_ci_u32_e64 v64, null, s5, v1, vcc_lo
	s_cselect_b32 s17, s18, s17
	v_lshlrev_b32_e32 v2, 2, v50
	s_xor_b32 s17, s17, s3
	v_mul_u32_u24_e32 v3, 0x8a0, v49
	s_sub_i32 s3, s17, s3
	v_mbcnt_lo_u32_b32 v0, -1, 0
	s_cmp_eq_u32 s3, s16
	s_mul_i32 s3, s11, 0xd2
	s_cselect_b32 s31, s33, -1
	s_add_u32 s3, s21, s3
	s_addc_u32 s4, s34, s4
	s_mul_hi_u32 s5, s3, s10
	s_mul_i32 s11, s3, s20
	s_mul_i32 s4, s4, s10
	s_add_i32 s5, s5, s11
	s_mul_i32 s3, s3, s10
	s_add_i32 s5, s5, s4
	s_add_u32 s4, s6, s3
	s_addc_u32 s5, s7, s5
	v_mad_u32_u24 v51, 0x8a0, v49, 0
	v_dual_mov_b32 v58, 0 :: v_dual_lshlrev_b32 v53, 3, v49
	v_lshlrev_b32_e32 v57, 4, v50
	v_add3_u32 v3, v3, v2, 0
	v_lshl_or_b32 v1, v49, 7, v2
	v_lshlrev_b32_e32 v0, 2, v0
	v_mad_u64_u32 v[22:23], null, 0x690, v49, s[4:5]
	s_mul_i32 s3, s24, 0xd2
	s_mul_hi_u32 s4, s25, 0xd2
	v_mad_u64_u32 v[20:21], null, 0x690, v49, s[14:15]
	s_add_i32 s7, s4, s3
	v_add_co_u32 v24, s3, s12, v59
	v_add_nc_u32_e32 v52, v51, v2
	v_cmp_gt_i32_e64 s0, s10, v53
	v_cmp_eq_u32_e64 s1, 0, v50
	v_cmp_gt_i32_e64 s2, s26, v50
	v_add_nc_u32_e32 v65, 0x6a0, v3
	v_sub_nc_u32_e32 v66, s10, v53
	v_add_nc_u32_e32 v67, 0x720, v3
	v_add_co_ci_u32_e64 v25, null, s13, 0, s3
	v_add3_u32 v68, v1, 0, 0x6a0
	v_add_nc_u32_e32 v69, v51, v57
	v_xor_b32_e32 v70, 64, v0
	v_xor_b32_e32 v71, 32, v0
	v_xor_b32_e32 v72, 16, v0
	v_xor_b32_e32 v73, 8, v0
	v_xor_b32_e32 v74, 4, v0
	s_mov_b32 s22, 0
	s_mul_i32 s33, s23, 0x690
	s_mul_i32 s11, s25, 0xd2
	s_lshl_b32 s34, s23, 7
	s_mov_b64 s[16:17], s[12:13]
	s_mov_b32 s35, s8
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_set_inst_prefetch_distance 0x2
	s_or_b32 exec_lo, exec_lo, s5
	v_add_co_u32 v24, vcc_lo, 0x4c0, v24
	s_add_i32 s22, s22, 4
	s_add_i32 s35, s35, -4
	v_add_co_ci_u32_e64 v25, null, 0, v25, vcc_lo
	s_add_u32 s16, s16, 0x4c0
	s_addc_u32 s17, s17, 0
	s_cmp_ge_i32 s22, s8
	s_waitcnt_vscnt null, 0x0
	s_barrier
	buffer_gl0_inv
	s_cbranch_scc1 .LBB1_63
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_5 Depth 2
                                        ;     Child Loop BB1_9 Depth 2
                                        ;       Child Loop BB1_23 Depth 3
                                        ;       Child Loop BB1_27 Depth 3
                                        ;       Child Loop BB1_32 Depth 3
                                        ;         Child Loop BB1_44 Depth 4
                                        ;         Child Loop BB1_48 Depth 4
                                        ;         Child Loop BB1_55 Depth 4
                                        ;     Child Loop BB1_60 Depth 2
                                        ;       Child Loop BB1_62 Depth 3
	s_sub_i32 s36, s8, s22
	s_min_i32 s3, s35, 4
	s_cmp_lt_i32 s36, 1
	s_cbranch_scc1 .LBB1_6
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	v_mov_b32_e32 v0, v65
	s_max_i32 s4, s3, 1
.LBB1_5:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	ds_store_b32 v0, v58
	v_add_nc_u32_e32 v0, 0x80, v0
	s_add_i32 s4, s4, -1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_eq_u32 s4, 0
	s_cbranch_scc0 .LBB1_5
.LBB1_6:                                ;   in Loop: Header=BB1_3 Depth=1
	s_and_saveexec_b32 s37, s0
	s_cbranch_execz .LBB1_57
; %bb.7:                                ;   in Loop: Header=BB1_3 Depth=1
	s_max_i32 s3, s3, 2
	s_mul_i32 s5, s22, 0x130
	s_mulk_i32 s3, 0x130
	s_mul_hi_u32 s4, s22, 0x130
	s_add_u32 s38, s3, 0xfffffed0
	s_add_u32 s18, s12, s5
	s_addc_u32 s19, s13, s4
	v_dual_mov_b32 v27, v23 :: v_dual_mov_b32 v26, v22
	v_dual_mov_b32 v29, v21 :: v_dual_mov_b32 v28, v20
	v_dual_mov_b32 v75, v66 :: v_dual_mov_b32 v76, v53
	s_cmp_gt_i32 s36, 1
	s_mov_b32 s39, 0
	s_cselect_b32 s40, -1, 0
	s_branch .LBB1_9
.LBB1_8:                                ;   in Loop: Header=BB1_9 Depth=2
	v_add_nc_u32_e32 v76, s28, v76
	v_add_co_u32 v28, vcc_lo, v28, s33
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add_co_ci_u32_e64 v29, null, 0, v29, vcc_lo
	v_cmp_le_i32_e32 vcc_lo, s10, v76
	v_add_co_u32 v26, s3, v26, s33
	v_subrev_nc_u32_e32 v75, s28, v75
	v_add_co_ci_u32_e64 v27, null, 0, v27, s3
	s_or_b32 s39, vcc_lo, s39
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_not1_b32 exec_lo, exec_lo, s39
	s_cbranch_execz .LBB1_57
.LBB1_9:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB1_23 Depth 3
                                        ;       Child Loop BB1_27 Depth 3
                                        ;       Child Loop BB1_32 Depth 3
                                        ;         Child Loop BB1_44 Depth 4
                                        ;         Child Loop BB1_48 Depth 4
                                        ;         Child Loop BB1_55 Depth 4
	v_sub_nc_u32_e32 v0, s10, v76
	s_mov_b32 s3, exec_lo
	v_mov_b32_e32 v77, -1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_min_i32_e32 v19, 8, v0
	v_add_nc_u32_e32 v0, v19, v76
	s_delay_alu instid0(VALU_DEP_1)
	v_cmpx_eq_u32_e64 s10, v0
; %bb.10:                               ;   in Loop: Header=BB1_9 Depth=2
	v_mov_b32_e32 v77, s31
; %bb.11:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s3
	v_mad_u64_u32 v[16:17], null, 0xd2, v76, s[14:15]
	s_and_b32 vcc_lo, exec_lo, s27
	v_and_b32_e32 v18, 15, v16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[30:31], null, 0xd2, v19, v[18:19]
	v_min_i32_e32 v31, 8, v75
	v_mul_lo_u32 v35, 0xd2, v31
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v78, -16, v30
	v_cmp_ne_u32_e64 s6, v78, v30
	s_cbranch_vccz .LBB1_29
; %bb.12:                               ;   in Loop: Header=BB1_9 Depth=2
	v_cmp_eq_u32_e32 vcc_lo, 0, v77
	v_sub_co_u32 v1, s3, 0, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_co_ci_u32_e64 v3, null, 0, 0, s3
	v_cndmask_b32_e32 v0, v30, v78, vcc_lo
	v_add_co_u32 v2, vcc_lo, v16, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add_co_ci_u32_e64 v3, null, v17, v3, vcc_lo
	v_sub_nc_u32_e32 v4, v0, v57
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v0, s3, v2, v57
	v_add_co_ci_u32_e64 v1, null, 0, v3, s3
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0, v4
	s_cbranch_execz .LBB1_14
; %bb.13:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[5:8], v[0:1], off
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[5:8]
.LBB1_14:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0x200, v4
	s_cbranch_execz .LBB1_16
; %bb.15:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[5:8], v[0:1], off offset:512
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[5:8] offset:512
.LBB1_16:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0x400, v4
	s_cbranch_execz .LBB1_18
; %bb.17:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[5:8], v[0:1], off offset:1024
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[5:8] offset:1024
.LBB1_18:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0x600, v4
	s_cbranch_execz .LBB1_20
; %bb.19:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[4:7], v[0:1], off offset:1536
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[4:7] offset:1536
.LBB1_20:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s3
	v_or_b32_e32 v0, v77, v50
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_cmp_eq_u32_e32 vcc_lo, 0, v0
	s_and_b32 s3, s6, vcc_lo
	s_and_saveexec_b32 s4, s3
	s_cbranch_execz .LBB1_28
; %bb.21:                               ;   in Loop: Header=BB1_9 Depth=2
	v_or_b32_e32 v0, 1, v78
	v_mov_b32_e32 v4, v78
	s_mov_b32 s5, -1
	s_mov_b32 s3, exec_lo
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_max_i32_e32 v0, v30, v0
	v_sub_nc_u32_e32 v1, v0, v78
	s_delay_alu instid0(VALU_DEP_1)
	v_cmpx_lt_u32_e32 3, v1
	s_cbranch_execz .LBB1_25
; %bb.22:                               ;   in Loop: Header=BB1_9 Depth=2
	v_add_nc_u32_e32 v5, v35, v18
	s_mov_b32 s5, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, -16, v5
	v_or_b32_e32 v6, 1, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_max_i32_e32 v5, v5, v6
	v_and_b32_e32 v5, -4, v5
.LBB1_23:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	v_ashrrev_i32_e32 v7, 31, v4
	v_add_co_u32 v6, vcc_lo, v2, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v7, null, v3, v7, vcc_lo
	global_load_b32 v6, v[6:7], off
	v_add_nc_u32_e32 v7, v51, v4
	v_add_nc_u32_e32 v4, 4, v4
	v_cmp_eq_u32_e32 vcc_lo, v5, v4
	s_or_b32 s5, vcc_lo, s5
	s_waitcnt vmcnt(0)
	ds_store_b32 v7, v6
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execnz .LBB1_23
; %bb.24:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s5
	v_and_b32_e32 v0, 3, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u32_e32 v1, v1, v0
	v_cmp_ne_u32_e32 vcc_lo, 0, v0
	v_add_nc_u32_e32 v4, v78, v1
	s_or_not1_b32 s5, vcc_lo, exec_lo
.LBB1_25:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 exec_lo, exec_lo, s5
	s_cbranch_execz .LBB1_28
; %bb.26:                               ;   in Loop: Header=BB1_9 Depth=2
	v_ashrrev_i32_e32 v0, 31, v4
	v_sub_co_u32 v1, vcc_lo, v4, v18
	s_mov_b32 s5, 0
	v_subrev_co_ci_u32_e64 v2, null, 0, v0, vcc_lo
	v_add_co_u32 v0, vcc_lo, v28, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, null, v29, v2, vcc_lo
.LBB1_27:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	global_load_d16_u8 v2, v[0:1], off
	v_add_nc_u32_e32 v3, v51, v4
	v_add_nc_u32_e32 v4, 1, v4
	v_add_co_u32 v0, s3, v0, 1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add_co_ci_u32_e64 v1, null, 0, v1, s3
	v_cmp_ge_i32_e32 vcc_lo, v4, v30
	s_or_b32 s5, vcc_lo, s5
	s_waitcnt vmcnt(0)
	ds_store_b8 v3, v2
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execnz .LBB1_27
.LBB1_28:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s4
.LBB1_29:                               ;   in Loop: Header=BB1_9 Depth=2
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 vcc_lo, exec_lo, s27
	s_cbranch_vccz .LBB1_8
; %bb.30:                               ;   in Loop: Header=BB1_9 Depth=2
	v_add_nc_u32_e32 v0, -1, v19
	v_add_nc_u32_e32 v31, -1, v31
	v_add_nc_u32_e32 v35, v35, v18
	v_sub_co_u32 v85, s3, 0, v18
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_min_i32_e32 v34, v55, v0
	v_min_i32_e32 v31, v55, v31
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_b32_e32 v83, -16, v35
	v_sub_co_ci_u32_e64 v86, null, 0, 0, s3
	v_add_nc_u32_e32 v0, v34, v76
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add_nc_u32_e32 v31, v31, v76
	v_or_b32_e32 v44, 1, v83
	v_cmp_lt_i32_e64 s3, v55, v19
	s_and_b32 s41, s1, s6
	v_mul_lo_u32 v0, v0, s8
	v_mul_lo_u32 v36, s8, v31
	v_max_i32_e32 v35, v35, v44
	s_mov_b32 s42, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v88, -4, v35
	v_mad_i64_i32 v[32:33], null, 0x130, v0, s[18:19]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v12, vcc_lo, v32, v59
	v_add_co_ci_u32_e64 v13, null, 0, v33, vcc_lo
	v_add_co_u32 v89, vcc_lo, v26, v85
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v90, null, v27, v86, vcc_lo
	s_clause 0x4
	global_load_b128 v[0:3], v[12:13], off offset:32
	global_load_b128 v[4:7], v[12:13], off offset:64
	global_load_b128 v[8:11], v[12:13], off offset:96
	global_load_b128 v[12:15], v[12:13], off
	global_load_b32 v79, v[32:33], off offset:288
	v_mul_lo_u32 v32, 0xd2, v34
	v_mad_i64_i32 v[33:34], null, 0x130, v36, s[16:17]
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add3_u32 v80, v51, v32, v18
	v_mad_i64_i32 v[31:32], null, 0x130, v36, v[24:25]
	v_add3_u32 v37, v80, v60, v56
	v_add3_u32 v42, v80, v61, v56
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_add_nc_u32_e32 v38, 32, v37
	v_and_b32_e32 v39, 2, v37
	v_lshlrev_b32_e32 v40, 3, v37
	v_and_b32_e32 v41, 2, v38
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_sub_nc_u32_e32 v36, 0, v39
	v_and_b32_e32 v81, 16, v40
	v_add_nc_u32_e32 v39, 0x80, v42
	v_lshlrev_b32_e32 v38, 3, v38
	v_sub_nc_u32_e32 v40, 0, v41
	v_or_b32_e32 v41, 1, v78
	v_add_nc_u32_e32 v91, v37, v36
	v_and_b32_e32 v43, 2, v39
	v_lshlrev_b32_e32 v39, 3, v39
	v_and_b32_e32 v82, 16, v38
	v_max_i32_e32 v38, v30, v41
	v_add_nc_u32_e32 v92, v37, v40
	v_sub_nc_u32_e32 v41, 0, v43
	v_and_b32_e32 v84, 16, v39
	v_add_nc_u32_e32 v39, v80, v62
	v_sub_nc_u32_e32 v43, v38, v78
	v_and_b32_e32 v18, 3, v38
	v_and_b32_e32 v87, -4, v38
	v_add_nc_u32_e32 v93, v42, v41
	v_add_nc_u32_e32 v94, v39, v54
	v_cmp_lt_u32_e64 s4, 3, v43
	v_cmp_ne_u32_e64 s5, 0, v18
	s_branch .LBB1_32
.LBB1_31:                               ;   in Loop: Header=BB1_32 Depth=3
	v_add_co_u32 v89, vcc_lo, v89, s11
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v90, null, s7, v90, vcc_lo
	s_cmp_lg_u32 s42, s26
	s_cbranch_scc0 .LBB1_8
.LBB1_32:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ; =>    This Loop Header: Depth=3
                                        ;         Child Loop BB1_44 Depth 4
                                        ;         Child Loop BB1_48 Depth 4
                                        ;         Child Loop BB1_55 Depth 4
	v_dual_mov_b32 v19, v17 :: v_dual_mov_b32 v18, v16
	; wave barrier
	s_mov_b32 s20, s42
	s_add_i32 s42, s42, 1
	s_delay_alu instid0(VALU_DEP_1)
	v_mad_u64_u32 v[16:17], null, 0xd2, s25, v[18:19]
	ds_load_2addr_b32 v[39:40], v92 offset0:8 offset1:9
	ds_load_2addr_b32 v[35:36], v92 offset0:10 offset1:11
	ds_load_b32 v99, v92 offset:48
	ds_load_2addr_b32 v[41:42], v93 offset0:32 offset1:33
	ds_load_2addr_b32 v[37:38], v93 offset0:34 offset1:35
	ds_load_b32 v100, v93 offset:144
	ds_load_u8_d16 v95, v94 offset:192
	ds_load_u8_d16 v98, v94 offset:194
	ds_load_u8_d16 v96, v94 offset:196
	ds_load_u8_d16 v97, v94 offset:198
	ds_load_2addr_b32 v[45:46], v91 offset1:1
	ds_load_2addr_b32 v[43:44], v91 offset0:2 offset1:3
	s_waitcnt lgkmcnt(12)
	ds_load_b32 v101, v91 offset:16
	ds_load_u16_d16 v19, v80 offset:208
	s_cmp_ge_i32 s42, s26
	; wave barrier
	v_mov_b32_e32 v47, v17
	s_delay_alu instid0(VALU_DEP_1)
	v_mad_u64_u32 v[17:18], null, 0xd2, s24, v[47:48]
	s_cbranch_scc1 .LBB1_50
; %bb.33:                               ;   in Loop: Header=BB1_32 Depth=3
	v_cmp_eq_u32_e32 vcc_lo, s42, v77
	v_add_co_u32 v18, s6, v16, v85
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v102, null, v17, v86, s6
	v_cndmask_b32_e32 v47, v30, v78, vcc_lo
	s_mov_b32 s21, exec_lo
	v_sub_nc_u32_e32 v103, v47, v57
	v_add_co_u32 v47, s6, v18, v57
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add_co_ci_u32_e64 v48, null, 0, v102, s6
	v_cmpx_lt_i32_e32 0, v103
	s_cbranch_execz .LBB1_35
; %bb.34:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[104:107], v[47:48], off
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[104:107]
.LBB1_35:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s21
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s21, exec_lo
	v_cmpx_lt_i32_e32 0x200, v103
	s_cbranch_execz .LBB1_37
; %bb.36:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[104:107], v[47:48], off offset:512
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[104:107] offset:512
.LBB1_37:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s21
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s21, exec_lo
	v_cmpx_lt_i32_e32 0x400, v103
	s_cbranch_execz .LBB1_39
; %bb.38:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[104:107], v[47:48], off offset:1024
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[104:107] offset:1024
.LBB1_39:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s21
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s21, exec_lo
	v_cmpx_lt_i32_e32 0x600, v103
	s_cbranch_execz .LBB1_41
; %bb.40:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[103:106], v[47:48], off offset:1536
	s_waitcnt vmcnt(0)
	ds_store_b128 v69, v[103:106] offset:1536
.LBB1_41:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s21
	s_and_b32 s6, s41, vcc_lo
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_saveexec_b32 s21, s6
	s_cbranch_execz .LBB1_49
; %bb.42:                               ;   in Loop: Header=BB1_32 Depth=3
	v_mov_b32_e32 v103, v78
	s_mov_b32 s43, -1
	s_and_saveexec_b32 s6, s4
	s_cbranch_execz .LBB1_46
; %bb.43:                               ;   in Loop: Header=BB1_32 Depth=3
	v_mov_b32_e32 v47, v83
	s_mov_b32 s43, 0
.LBB1_44:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ;       Parent Loop BB1_32 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_ashrrev_i32_e32 v48, 31, v47
	v_add_co_u32 v103, vcc_lo, v18, v47
	v_add_co_ci_u32_e64 v104, null, v102, v48, vcc_lo
	global_load_b32 v48, v[103:104], off
	v_add_nc_u32_e32 v103, v51, v47
	v_add_nc_u32_e32 v47, 4, v47
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, v88, v47
	s_or_b32 s43, vcc_lo, s43
	s_waitcnt vmcnt(0)
	ds_store_b32 v103, v48
	s_and_not1_b32 exec_lo, exec_lo, s43
	s_cbranch_execnz .LBB1_44
; %bb.45:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s43
	v_mov_b32_e32 v103, v87
	s_or_not1_b32 s43, s5, exec_lo
.LBB1_46:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s6
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 exec_lo, exec_lo, s43
	s_cbranch_execz .LBB1_49
; %bb.47:                               ;   in Loop: Header=BB1_32 Depth=3
	v_ashrrev_i32_e32 v18, 31, v103
	v_add_co_u32 v47, vcc_lo, v89, v103
	s_mov_b32 s43, 0
	v_add_co_ci_u32_e64 v48, null, v90, v18, vcc_lo
.LBB1_48:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ;       Parent Loop BB1_32 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	global_load_d16_u8 v18, v[47:48], off
	v_add_nc_u32_e32 v102, v51, v103
	v_add_nc_u32_e32 v103, 1, v103
	v_add_co_u32 v47, s6, v47, 1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add_co_ci_u32_e64 v48, null, 0, v48, s6
	v_cmp_ge_i32_e32 vcc_lo, v103, v30
	s_or_b32 s43, vcc_lo, s43
	s_waitcnt vmcnt(0)
	ds_store_b8 v102, v18
	s_and_not1_b32 exec_lo, exec_lo, s43
	s_cbranch_execnz .LBB1_48
.LBB1_49:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s21
.LBB1_50:                               ;   in Loop: Header=BB1_32 Depth=3
	s_waitcnt lgkmcnt(3)
	v_alignbit_b32 v45, v46, v45, v81.l
	v_alignbit_b32 v18, v42, v41, v84.l
	s_waitcnt lgkmcnt(2)
	v_alignbit_b32 v46, v43, v46, v81.l
	v_alignbit_b32 v43, v44, v43, v81.l
	s_waitcnt lgkmcnt(1)
	v_alignbit_b32 v44, v101, v44, v81.l
	v_alignbit_b32 v47, v40, v39, v82.l
	v_alignbit_b32 v39, v37, v42, v84.l
	v_alignbit_b32 v48, v35, v40, v82.l
	v_xor_b32_e32 v101, 0xaaaaaaaa, v18
	v_alignbit_b32 v103, v36, v35, v82.l
	v_alignbit_b32 v99, v99, v36, v82.l
	v_alignbit_b32 v36, v38, v37, v84.l
	s_waitcnt lgkmcnt(0)
	v_cvt_f32_f16_e32 v19, v19.l
	v_lshlrev_b32_e32 v40, 2, v45
	v_lshlrev_b32_e32 v18, 2, v46
	v_xor_b32_e32 v102, 0xaaaaaaaa, v39
	v_alignbit_b32 v37, v100, v38, v84.l
	v_lshlrev_b32_e32 v38, 2, v43
	v_xor_b32_e32 v100, 0xaaaaaaaa, v36
	v_mul_f32_e32 v19, 0x3e800000, v19
	v_and_b32_e32 v35, 0x3c3c3c3c, v40
	v_lshlrev_b32_e32 v39, 6, v101
	v_and_b32_e32 v40, 0x3c3c3c3c, v18
	v_lshlrev_b32_e32 v41, 6, v102
	v_lshlrev_b32_e32 v36, 2, v44
	v_xor_b32_e32 v104, 0xaaaaaaaa, v37
	v_and_or_b32 v18, 0xc0c0c0c0, v39, v35
	v_lshlrev_b32_e32 v37, 2, v47
	v_and_b32_e32 v38, 0x3c3c3c3c, v38
	v_lshlrev_b32_e32 v39, 6, v100
	v_and_or_b32 v35, 0xc0c0c0c0, v41, v40
	v_and_b32_e32 v40, 0x3c3c3c3c, v36
	v_lshlrev_b32_e32 v41, 6, v104
	v_and_b32_e32 v42, 0x3c3c3c3c, v37
	v_lshlrev_b32_e32 v105, 4, v101
	v_lshlrev_b32_e32 v106, 2, v48
	v_and_or_b32 v36, 0xc0c0c0c0, v39, v38
	v_lshlrev_b32_e32 v39, 2, v103
	v_and_or_b32 v37, 0xc0c0c0c0, v41, v40
	v_and_or_b32 v38, 0xc0c0c0c0, v105, v42
	v_and_b32_e32 v40, 0x3c3c3c3c, v106
	v_lshlrev_b32_e32 v41, 4, v102
	v_and_b32_e32 v105, 0x3c3c3c3c, v39
	v_lshlrev_b32_e32 v106, 4, v100
	v_lshrrev_b32_e32 v45, 2, v45
	v_lshlrev_b32_e32 v42, 2, v99
	v_and_or_b32 v39, 0xc0c0c0c0, v41, v40
	v_lshrrev_b32_e32 v46, 2, v46
	v_and_or_b32 v40, 0xc0c0c0c0, v106, v105
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_lshlrev_b32_e32 v105, 2, v101
	v_and_b32_e32 v41, 0x3c3c3c3c, v42
	v_lshlrev_b32_e32 v42, 4, v104
	v_lshrrev_b32_e32 v106, 2, v43
	v_lshrrev_b32_e32 v47, 2, v47
	v_and_or_b32 v43, 0xc0c0c0c0, v105, v45
	v_and_b32_e32 v45, 0x3c3c3c3c, v46
	v_lshlrev_b32_e32 v46, 2, v102
	v_and_or_b32 v41, 0xc0c0c0c0, v42, v41
	v_bfe_i32 v42, v98, 0, 8
	v_and_b32_e32 v98, 0x3c3c3c3c, v106
	v_lshlrev_b32_e32 v105, 2, v100
	v_lshrrev_b32_e32 v106, 2, v44
	v_and_or_b32 v44, 0xc0c0c0c0, v46, v45
	v_lshrrev_b32_e32 v46, 2, v48
	v_and_b32_e32 v47, 0x3c3c3c3c, v47
	v_and_or_b32 v45, 0xc0c0c0c0, v105, v98
	v_lshrrev_b32_e32 v98, 2, v103
	v_and_b32_e32 v48, 0x3c3c3c3c, v106
	v_and_b32_e32 v103, 0x3c3c3c3c, v46
	v_and_or_b32 v46, 0xc0c0c0c0, v101, v47
	v_lshlrev_b32_e32 v101, 2, v104
	v_lshrrev_b32_e32 v99, 2, v99
	v_and_b32_e32 v98, 0x3c3c3c3c, v98
	v_and_or_b32 v47, 0xc0c0c0c0, v102, v103
	s_waitcnt vmcnt(2)
	v_dot4_i32_iu8 v102, v46, v8, 0 neg_lo:[1,1,0]
	v_and_or_b32 v48, 0xc0c0c0c0, v101, v48
	v_and_b32_e32 v99, 0x3c3c3c3c, v99
	v_and_or_b32 v98, 0xc0c0c0c0, v100, v98
	v_dot4_i32_iu8 v100, v38, v0, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v47, v9, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v43, v4, 0 neg_lo:[1,1,0]
	s_waitcnt vmcnt(1)
	v_dot4_i32_iu8 v103, v18, v12, 0 neg_lo:[1,1,0]
	v_and_or_b32 v99, 0xc0c0c0c0, v104, v99
	v_dot4_i32_iu8 v100, v39, v1, v100 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v98, v10, v101 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v44, v5, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v35, v13, v103 neg_lo:[1,1,0]
	v_bfe_i32 v97, v97, 0, 8
	v_dot4_i32_iu8 v100, v40, v2, v100 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v99, v11, v101 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v45, v6, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v36, v14, v103 neg_lo:[1,1,0]
	v_bfe_i32 v96, v96, 0, 8
	v_dot4_i32_iu8 v104, v41, v3, v100 neg_lo:[1,1,0]
	v_mul_lo_u32 v100, v101, v97
	v_dot4_i32_iu8 v101, v48, v7, v102 neg_lo:[1,1,0]
	v_bfe_i32 v95, v95, 0, 8
	v_dot4_i32_iu8 v103, v37, v15, v103 neg_lo:[1,1,0]
	v_mul_lo_u32 v104, v104, v42
	v_cmp_eq_u32_e64 s6, s20, v50
	v_mul_lo_u32 v105, v101, v96
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[101:102], null, v103, v95, v[100:101]
	v_add3_u32 v100, v101, v104, v105
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_f32_i32_e32 v100, v100
	v_mul_f32_e32 v100, v19, v100
	s_waitcnt vmcnt(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v100, v79, v100
	v_cndmask_b32_e64 v100, 0, v100, s3
	ds_bpermute_b32 v101, v70, v100
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v71, v100
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v72, v100
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v73, v100
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v74, v100
	s_and_saveexec_b32 s20, s6
	s_cbranch_execz .LBB1_52
; %bb.51:                               ;   in Loop: Header=BB1_32 Depth=3
	ds_load_b32 v102, v52 offset:1696
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v100, v100, v101
	s_waitcnt lgkmcnt(0)
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v100, v100, v102
	ds_store_b32 v52, v100 offset:1696
.LBB1_52:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s20
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_not1_b32 vcc_lo, exec_lo, s40
	s_cbranch_vccnz .LBB1_31
; %bb.53:                               ;   in Loop: Header=BB1_32 Depth=3
	v_mov_b32_e32 v100, v67
	s_mov_b64 s[20:21], 0
	s_branch .LBB1_55
.LBB1_54:                               ;   in Loop: Header=BB1_55 Depth=4
	s_or_b32 exec_lo, exec_lo, s43
	v_add_nc_u32_e32 v100, 0x80, v100
	s_add_u32 s20, s20, 0x130
	s_addc_u32 s21, s21, 0
	s_cmp_eq_u32 s38, s20
	s_cbranch_scc1 .LBB1_31
.LBB1_55:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ;       Parent Loop BB1_32 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	v_add_co_u32 v113, vcc_lo, v31, s20
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v114, null, s21, v32, vcc_lo
	v_add_co_u32 v117, vcc_lo, v33, s20
	v_add_co_ci_u32_e64 v118, null, s21, v34, vcc_lo
	s_waitcnt lgkmcnt(0)
	s_clause 0x3
	global_load_b128 v[101:104], v[113:114], off offset:304
	global_load_b128 v[105:108], v[113:114], off offset:368
	global_load_b128 v[109:112], v[113:114], off offset:336
	global_load_b128 v[113:116], v[113:114], off offset:400
	global_load_b32 v117, v[117:118], off offset:592
	s_waitcnt vmcnt(4)
	v_dot4_i32_iu8 v101, v18, v101, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1)
	v_dot4_i32_iu8 v101, v35, v102, v101 neg_lo:[1,1,0]
	s_waitcnt vmcnt(3)
	v_dot4_i32_iu8 v102, v43, v105, 0 neg_lo:[1,1,0]
	s_waitcnt vmcnt(2)
	v_dot4_i32_iu8 v105, v38, v109, 0 neg_lo:[1,1,0]
	s_waitcnt vmcnt(1)
	v_dot4_i32_iu8 v109, v46, v113, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v36, v103, v101 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v44, v106, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v39, v110, v105 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v105, v47, v114, v109 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v37, v104, v101 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v102, v45, v107, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v40, v111, v103 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v104, v98, v115, v105 neg_lo:[1,1,0]
	v_mul_lo_u32 v101, v101, v95
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v102, v48, v108, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v105, v41, v112, v103 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v104, v99, v116, v104 neg_lo:[1,1,0]
	v_mul_lo_u32 v106, v102, v96
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mad_u64_u32 v[102:103], null, v105, v42, v[101:102]
	v_mul_lo_u32 v101, v104, v97
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v101, v102, v106, v101
	v_cvt_f32_i32_e32 v101, v101
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v101, v19, v101
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v101, v117, v101
	s_delay_alu instid0(VALU_DEP_1)
	v_cndmask_b32_e64 v101, 0, v101, s3
	ds_bpermute_b32 v102, v70, v101
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v71, v101
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v72, v101
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v73, v101
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v74, v101
	s_and_saveexec_b32 s43, s6
	s_cbranch_execz .LBB1_54
; %bb.56:                               ;   in Loop: Header=BB1_55 Depth=4
	ds_load_b32 v103, v100
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v101, v101, v102
	s_waitcnt lgkmcnt(0)
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v101, v101, v103
	ds_store_b32 v100, v101
	s_branch .LBB1_54
.LBB1_57:                               ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s37
	s_min_i32 s4, s36, 4
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e32 vcc_lo, s4, v49
	s_barrier
	buffer_gl0_inv
	s_and_b32 s3, vcc_lo, s2
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_saveexec_b32 s5, s3
	s_cbranch_execz .LBB1_2
; %bb.58:                               ;   in Loop: Header=BB1_3 Depth=1
	v_dual_mov_b32 v0, v68 :: v_dual_mov_b32 v1, v49
	s_mov_b32 s6, 0
	s_set_inst_prefetch_distance 0x1
	s_branch .LBB1_60
	.p2align	6
.LBB1_59:                               ;   in Loop: Header=BB1_60 Depth=2
	v_add_nc_u32_e32 v7, s22, v1
	v_add_nc_u32_e32 v1, s23, v1
	v_add_nc_u32_e32 v0, s34, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mad_u64_u32 v[3:4], null, v7, s9, 0
	v_cmp_le_i32_e32 vcc_lo, s4, v1
	s_or_b32 s6, vcc_lo, s6
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[5:6], null, v7, s30, v[4:5]
	v_mov_b32_e32 v4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64 v[3:4], 2, v[3:4]
	v_add_co_u32 v3, s3, v63, v3
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v4, null, v64, v4, s3
	global_store_b32 v[3:4], v2, off
	s_and_not1_b32 exec_lo, exec_lo, s6
	s_cbranch_execz .LBB1_2
.LBB1_60:                               ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB1_62 Depth 3
	v_mov_b32_e32 v2, 0
	s_and_not1_b32 vcc_lo, exec_lo, s29
	s_cbranch_vccnz .LBB1_59
; %bb.61:                               ;   in Loop: Header=BB1_60 Depth=2
	v_mov_b32_e32 v3, v0
	s_mov_b32 s3, s23
.LBB1_62:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_60 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	ds_load_b32 v4, v3
	v_add_nc_u32_e32 v3, 0x8a0, v3
	s_add_i32 s3, s3, -1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_eq_u32 s3, 0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v2, v4
	s_cbranch_scc0 .LBB1_62
	s_branch .LBB1_59
.LBB1_63:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 119
		.amdhsa_next_free_sgpr 44
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_inst_pref_size 36
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
.Lfunc_end1:
	.size	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi, .Lfunc_end1-_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
                                        ; -- End function
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_vgpr, 119
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_agpr, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.numbered_sgpr, 44
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_named_barrier, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.private_seg_size, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_vcc, 1
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_flat_scratch, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_dyn_sized_stack, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_recursion, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4488
; TotalNumSgprs: 46
; NumVgprs: 119
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 14
; NumSGPRsForWavesPerEU: 46
; NumVGPRsForWavesPerEU: 119
; Occupancy: 12
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.ident	"clang version 22.1.8"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym _ZN2kq13shared_memoryE
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         160
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 288
    .name:           _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
    .private_segment_fixed_size: 0
    .sgpr_count:     42
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     102
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         160
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 288
    .name:           _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
    .private_segment_fixed_size: 0
    .sgpr_count:     46
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     119
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
